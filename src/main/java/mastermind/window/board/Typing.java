package mastermind.window.board;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Score;
import mastermind.session.Entry;
import mastermind.window.parts.Face;

/**
 * This class turns keys into pegs and counts. A peg is typed by its label or by its name. Each key takes effect at
 * once. The cursor waits only while another key could still make a longer label, as 1 could become 12.
 *
 * <p>The keys "gr" may be green and red, or the start of "green". So the keys since the last space are read in two
 * ways, once as labels and once as names too, and the reading that fails on fewer of them stands.
 */
final class Typing {
    private record Word(String text, int value) {}

    /** {@code waiting} is the half-typed label or name, and {@code begun} counts those typed so far. */
    private record Reading(Entry entry, String waiting, int doubt, int begun) {}

    private static final int UNKNOWN_KEY = 2;
    private static final int KEY_PEG_AMONG_PEGS = 1;

    /** These are the letters that type a mark, each with its index in {@link Marks.Mark}. */
    private static final List<Word> MARKS =
            List.of(word(".", 0), word("-", 0), word("0", 0), word("b", 1), word("g", 1), word("w", 2), word("y", 2));

    private final List<Word> labels;
    private final List<Word> labelsAndNames;
    private final Set<Integer> skipped;

    /**
     * This reads the same keys without skipping the held slots. It is used once the player has typed more pegs than
     * there are free slots, since that means a whole guess.
     */
    private final Optional<Typing> wholeRow;

    private Reading byLabel;
    private Reading byName;

    /** Typing starts from this entry, and passes over the {@code skipped} slots. */
    Typing(Entry start, List<Face> palette, Set<Integer> skipped) {
        this.skipped = skipped;
        labels = palette.stream().map(face -> word(face.label(), face.colour())).toList();
        Stream<Word> names = palette.stream()
                .filter(face -> !face.name().endsWith(face.label()) || !face.isNumbered())
                .map(face -> word(face.name(), face.colour()));
        labelsAndNames = Stream.concat(labels.stream(), names).toList();
        byLabel = new Reading(start, "", 0, 0);
        byName = byLabel;
        boolean onlyHeld = !skipped.isEmpty() && start.draft().filled() == skipped.size();
        wholeRow = onlyHeld && !start.purpose().takesFeedback
                ? Optional.of(new Typing(start.at(0), palette, Set.of()))
                : Optional.empty();
    }

    Entry entry() {
        return wholeRow.filter(whole -> best().begun() > best().entry().pegs() - skipped.size())
                .map(Typing::entry)
                .orElse(best().entry());
    }

    /** Returns whether the last key was part of a label that the next one may complete. */
    boolean isWithinLabel() {
        return !best().waiting().isEmpty();
    }

    void type(String key) {
        wholeRow.ifPresent(whole -> whole.type(key));
        String lower = key.toLowerCase(Locale.ROOT);
        byLabel = read(byLabel, lower, labels);
        byName = read(byName, lower, labelsAndNames);
        if (isDivider(key) && !isWithinLabel()) {
            byLabel = new Reading(best().entry(), "", 0, best().begun());
            byName = byLabel;
        }
    }

    private Reading best() {
        return byName.doubt() < byLabel.doubt() ? byName : byLabel;
    }

    private Reading read(Reading so, String key, List<Word> colours) {
        Entry entry = so.entry();
        List<Word> all = entry.isOnPeg()
                ? colours
                : entry.hasMarks()
                        ? MARKS
                        : IntStream.rangeClosed(0, entry.pegs())
                                .mapToObj(count -> word(String.valueOf(count), count))
                                .toList();
        String text = so.waiting() + key;
        boolean ended =
                isDivider(key) && all.stream().anyMatch(known -> known.text().equals(so.waiting()));
        List<Word> matches = all.stream()
                .filter(known -> !ended && known.text().startsWith(text))
                .sorted(Comparator.comparingInt(known -> known.text().length()))
                .toList();
        if (!matches.isEmpty()) {
            Entry changed = with(entry, matches.get(0).value());
            boolean couldGrow = matches.get(matches.size() - 1).text().length() > text.length();
            int begun = so.begun() + (so.waiting().isEmpty() ? 1 : 0);
            return new Reading(couldGrow ? changed : advanced(changed), couldGrow ? text : "", so.doubt(), begun);
        }
        if (!so.waiting().isEmpty()) {
            return read(new Reading(advanced(entry), "", so.doubt(), so.begun()), key, colours);
        }
        if (entry.purpose().takesFeedback
                && !entry.isOnPeg()
                && (key.equals("?") || (key.equals("t") && !entry.hasMarks()))) {
            return new Reading(
                    key.equals("?")
                            ? unknown(entry)
                            : entry.scored(entry.draft().keys().as(FeedbackKind.TOTAL))
                                    .at(entry.pegs()),
                    "",
                    so.doubt(),
                    so.begun());
        }
        if (entry.purpose().takesFeedback && !entry.hasMarks() && (key.equals("b") || key.equals("w"))) {
            Entry onCount = entry.at(entry.pegs() + (key.equals("b") ? 0 : 1));
            return new Reading(
                    with(onCount, value(onCount) + 1).at(entry.cursor()),
                    "",
                    so.doubt() + (entry.isOnPeg() ? KEY_PEG_AMONG_PEGS : 0),
                    so.begun());
        }
        return new Reading(entry, "", so.doubt() + (isDivider(key) ? 0 : UNKNOWN_KEY), so.begun());
    }

    /**
     * Returns the entry with the count under the cursor marked as unknown. Whites say nothing without the blacks, so
     * unknown blacks make the whites unknown too.
     */
    private Entry unknown(Entry entry) {
        DraftKeys keys = entry.draft().keys();
        if (entry.hasMarks()) {
            return entry.scored(new DraftKeys(
                    FeedbackKind.UNKNOWN, Marks.blank(entry.pegs()).score()));
        }
        boolean blacksKnown = entry.cursor() > entry.pegs() && keys.kind() != FeedbackKind.UNKNOWN;
        return advanced(entry.scored(
                blacksKnown ? keys.as(FeedbackKind.BLACK) : DraftKeys.of(FeedbackKind.UNKNOWN.of(Score.NONE))));
    }

    private Entry advanced(Entry entry) {
        int next = entry.cursor() + 1;
        while (skipped.contains(next)) {
            next++;
        }
        return skipped.contains(entry.at(next).cursor()) ? entry : entry.at(next);
    }

    private static boolean isDivider(String key) {
        return key.isBlank() || key.equals(",");
    }

    private static Word word(String text, int value) {
        return new Word(text.toLowerCase(Locale.ROOT), value);
    }

    /** Returns the entry with this colour, count or mark under the cursor. */
    static Entry with(Entry entry, int value) {
        Draft draft = entry.draft();
        if (entry.isOnPeg()) {
            return entry.with(draft.with(entry.cursor(), value));
        }
        if (entry.hasMarks()) {
            Marks.Mark[] marks = Marks.Mark.values();
            return entry.scored(
                    draft.keys().withMark(entry.cursor() - entry.pegs(), marks[Math.floorMod(value, marks.length)]));
        }
        int count = Math.max(0, Math.min(value, entry.pegs()));
        return entry.scored(
                entry.cursor() == entry.pegs()
                        ? draft.keys().withFirst(count)
                        : draft.keys().withWhite(count));
    }

    /** Returns the colour, count or mark under the cursor. */
    static int value(Entry entry) {
        if (entry.isOnPeg()) {
            return entry.draft().colours().get(entry.cursor());
        }
        if (entry.hasMarks()) {
            return List.of(Marks.Mark.values())
                    .indexOf(entry.draft().keys().marks().at(entry.cursor() - entry.pegs()));
        }
        return entry.cursor() == entry.pegs()
                ? entry.draft().keys().counts().black()
                : entry.draft().keys().counts().white();
    }
}
