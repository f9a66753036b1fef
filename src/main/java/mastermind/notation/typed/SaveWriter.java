package mastermind.notation.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleMode;
import mastermind.game.SavedGame;
import mastermind.notation.text.SetText;
import mastermind.notation.text.Spelling;
import mastermind.rules.FeedbackKind;

/** Writes the header lines that turn a typed game into a save. {@link SaveReader} reads them. */
public final class SaveWriter {
    private SaveWriter() {}

    public static String headers(SavedGame saved) {
        Game game = saved.game();
        Mode mode = game.mode();
        List<String> ofVersion2 = new ArrayList<>(NotesText.write(saved.notes()));
        game.pegSet().named().ifPresent(set -> ofVersion2.add("peg-set: " + SetText.write(set)));
        for (int row = 0; row < game.rows().size(); row++) {
            String start = "corrected: " + (row + 1) + ": ";
            game.rows().get(row).firstSaid().ifPresent(said -> ofVersion2.add(start + KeysText.write(said)));
        }
        int version = ofVersion2.isEmpty() && suitsVersion1(saved) ? 1 : SaveReader.VERSION;
        List<String> lines = new ArrayList<>(
                List.of(SaveReader.VERSION_HEADER + ": " + version, "mode: " + Spelling.of(mode.kind())));
        lines.addAll(mode.match(
                breaking -> List.of(
                        "maker: " + Spelling.of(breaking.maker()),
                        "seed: " + breaking.seed(),
                        "row-limit: " + breaking.rowLimit(),
                        "id: " + breaking.id()),
                making -> List.of(
                        "strength: " + Spelling.of(making.strength()),
                        "scores-itself: " + (making.scoresItself() ? "yes" : "no")),
                assisting -> List.<String>of(),
                SaveWriter::puzzle));
        mode.secret().ifPresent(secret -> lines.add("secret: " + SecretScrambler.scramble(secret)));
        game.declared().ifPresent(ending -> lines.add("ending: " + Spelling.of(ending)));
        lines.add("aided: " + (saved.aided() ? "yes" : "no"));
        lines.add("rows: " + game.rows().size());
        for (int row = 0; row < game.rows().size(); row++) {
            if (game.rows().get(row).setAside()) {
                lines.add("set-aside: " + (row + 1) + ": "
                        + row(Draft.of(game.rows().get(row).clue()), game.pegSet()));
            }
        }
        game.unscored()
                .ifPresent(guess -> lines.add("unscored: " + game.pegSet().of(guess)));
        lines.add("draft: " + row(saved.draft(), game.pegSet()));
        lines.addAll(ofVersion2);
        return String.join("\n", lines) + "\n";
    }

    private static List<String> puzzle(PuzzleMode mode) {
        return Stream.of(
                        mode.level().map(level -> "level: " + Spelling.of(level)),
                        mode.lesson().map(lesson -> "lesson: " + Spelling.of(lesson)),
                        Optional.of("id: " + mode.id()))
                .flatMap(Optional::stream)
                .toList();
    }

    /** A game that needs nothing new is written as version 1, which every release opens. */
    private static boolean suitsVersion1(SavedGame saved) {
        Game game = saved.game();
        return !needsCommas(game.pegSet())
                && game.pegSet().all().stream().noneMatch(symbol -> symbol.contains(" "))
                && game.mode().lies() == 0
                && !game.mode().givesRows()
                && game.rules().feedback() == FeedbackKind.WHOLE
                && saved.draft().keys().kind() == FeedbackKind.WHOLE
                && game.rows().stream().allMatch(row -> row.clue().feedback().isWhole());
    }

    /** Whether a list of these symbols, with only spaces between them, would be read as other symbols. */
    public static boolean needsCommas(PegSet symbols) {
        return !ColourList.names(String.join(" ", symbols.all())).equals(symbols.all());
    }

    private static String row(Draft draft, PegSet symbols) {
        return draft.colours().stream()
                        .map(colour -> colour == Draft.EMPTY ? SaveReader.HOLE : symbols.of(colour))
                        .collect(Collectors.joining(" "))
                + " | " + KeysText.write(draft.keys());
    }
}
