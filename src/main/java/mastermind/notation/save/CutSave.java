package mastermind.notation.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.game.SavedGame;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;

/**
 * This class reads what is left of a save whose end is missing. That is possible because {@link SaveWriter} puts the
 * terms of a game first, and its moves last.
 */
public final class CutSave {
    private static final String ROWS = "rows: ";
    private static final Pattern ABOUT_A_ROW =
            Pattern.compile("(?:set-aside|corrected|changed-after|flagged|checked): (?:\\d+ )*(\\d{1,4})(?::.*)?");

    private CutSave() {}

    /**
     * Returns the game with the rows that are left. Returns nothing if the terms are incomplete, if the text has other
     * damage, or if a puzzle has lost any row.
     */
    public static Optional<SavedGame> read(String text) {
        List<String> lines = new ArrayList<>(
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList());
        long left = lines.stream().filter(line -> !line.contains(":")).count();
        Optional<String> stated = first(lines, ROWS);
        Optional<String> pegs = first(lines, Headers.PEGS + ": ");
        // Earlier releases wrote the board after the count of rows, so only a row shows that such a board is whole.
        if (stated.isEmpty()
                || pegs.isEmpty()
                || (left == 0 && lines.indexOf(pegs.get()) > lines.indexOf(stated.get()))) {
            return Optional.empty();
        }
        for (String line : List.copyOf(lines)) {
            Matcher row = ABOUT_A_ROW.matcher(line);
            int setAside = line.startsWith("set-aside") ? 1 : 0;
            if (row.matches() && Integer.parseInt(row.group(1)) > left + setAside) {
                lines.remove(line);
            } else {
                left += setAside;
            }
        }
        boolean lostRows = !stated.get().equals(ROWS + left);
        lines.set(lines.indexOf(stated.get()), ROWS + left);
        try {
            SavedGame rest = SaveReader.read(String.join("\n", lines), false);
            // The player has seen the rows that are gone, so the game counts as aided, as it does after an undo.
            return Optional.of(rest.aidedIf(lostRows))
                    .filter(saved -> !(lostRows && saved.game().isPuzzle()));
        } catch (BadInput damaged) {
            return Optional.empty();
        }
    }

    private static Optional<String> first(List<String> lines, String start) {
        return lines.stream().filter(line -> line.startsWith(start)).findFirst();
    }
}
