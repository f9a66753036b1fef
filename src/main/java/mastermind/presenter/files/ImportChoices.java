package mastermind.presenter.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Repeats;

/**
 * What the player has changed in the import form. What is absent is left to the text and the usual assumptions.
 *
 * @param reading which of the readings on offer, of which the first is the text as it stands. Any other change forgets it
 * @param used the lines, from 1, that the player has skipped or taken back
 */
public record ImportChoices(
        Optional<String> colours,
        Optional<Boolean> repeats,
        int position,
        OptionalInt reading,
        Map<Long, Boolean> used) {
    public static final ImportChoices NONE =
            new ImportChoices(Optional.empty(), Optional.empty(), 1, OptionalInt.empty(), Map.of());

    public ImportChoices withColours(String chosen) {
        return new ImportChoices(
                Optional.of(chosen).filter(list -> !list.isBlank()), repeats, position, OptionalInt.empty(), used);
    }

    public ImportChoices withRepeats(boolean chosen) {
        return new ImportChoices(colours, Optional.of(chosen), position, OptionalInt.empty(), used);
    }

    public ImportChoices withPosition(int chosen) {
        return new ImportChoices(colours, repeats, chosen, OptionalInt.empty(), used);
    }

    public ImportChoices withReading(int chosen) {
        return new ImportChoices(colours, repeats, position, OptionalInt.of(chosen), used);
    }

    public ImportChoices withLine(long line, boolean use) {
        Map<Long, Boolean> changed = new HashMap<>(used);
        changed.put(line, use);
        return new ImportChoices(colours, repeats, position, OptionalInt.empty(), Map.copyOf(changed));
    }

    /** A choice about a line moves with it, and goes if the line itself was edited. */
    ImportChoices afterEdit(String before, String after) {
        List<String> old = Source.lines(before);
        List<String> now = Source.lines(after);
        int shift = now.size() - old.size();
        Map<Long, Boolean> moved = new HashMap<>();
        used.forEach((line, use) -> {
            int at = line.intValue();
            if (at <= now.size() && old.subList(0, at).equals(now.subList(0, at))) {
                moved.put(line, use);
            } else if (at + shift > 0
                    && old.subList(at - 1, old.size()).equals(now.subList(at - 1 + shift, now.size()))) {
                moved.put(line + shift, use);
            }
        });
        return new ImportChoices(colours, repeats, position, OptionalInt.empty(), Map.copyOf(moved));
    }

    ReadOptions options() {
        return new ReadOptions(
                Optional.empty(),
                OptionalInt.empty(),
                colours,
                repeats.orElse(true) ? StatedRules.NOTHING : StatedRules.NOTHING.withRepeats(Repeats.NO));
    }
}
