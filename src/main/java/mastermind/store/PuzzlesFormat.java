package mastermind.store;

import java.util.List;
import java.util.Optional;
import mastermind.game.Level;
import mastermind.game.PuzzleResult;
import mastermind.notation.text.Spelling;
import mastermind.rules.Rules;
import org.apache.commons.csv.CSVRecord;

/** A {@link Table} of puzzles. */
final class PuzzlesFormat implements FileFormat<List<PuzzleResult>> {
    private static final String NAME = "mastermind-puzzles";
    private static final int VERSION = 1;
    private static final List<String> COLUMNS =
            List.of("id", "pegs", "colours", "repeats", "feedback", "level", "solved", "aided");

    @Override
    public String write(List<PuzzleResult> results) {
        return Table.write(NAME, VERSION, COLUMNS, results.stream().map(PuzzlesFormat::cells));
    }

    @Override
    public List<PuzzleResult> read(String text, Runnable onBadEntry) throws BadFile {
        return Table.read(FileFormat.body(text, NAME, VERSION), List.of(COLUMNS), PuzzlesFormat::result, onBadEntry);
    }

    private static List<?> cells(PuzzleResult result) {
        Rules rules = result.rules();
        return List.of(
                result.id(),
                rules.pegs(),
                rules.colours(),
                rules.repeats(),
                Spelling.of(rules.feedback()),
                result.level().map(Spelling::of).orElse(""),
                result.solved(),
                result.aided());
    }

    private static PuzzleResult result(CSVRecord row) {
        return new PuzzleResult(
                Long.parseLong(row.get("id")),
                Table.rules(row),
                Optional.of(row.get("level"))
                        .filter(cell -> !cell.isEmpty())
                        .map(cell -> Table.constant(Level.class, cell)),
                Table.truth(row.get("solved")),
                Table.truth(row.get("aided")));
    }
}
