package mastermind.cli;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import mastermind.game.Game;
import mastermind.game.Level;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.notation.text.Spelling;
import mastermind.puzzle.Puzzle;
import mastermind.puzzle.PuzzleMaker;
import mastermind.solver.search.Budget;
import mastermind.wording.Names;
import mastermind.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "puzzle")
final class PuzzleCommand implements Callable<Integer> {
    private static final int MOST_PUZZLES = 10_000;

    @ParentCommand
    Cli cli;

    @Mixin
    CommonOptions options;

    @Option(names = "--level", paramLabel = "easy|medium|hard", descriptionKey = "help.level")
    String levelName = Spelling.of(Level.MEDIUM);

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "help.puzzleSeed")
    long seed = 1;

    @Option(names = "--count", paramLabel = "N", descriptionKey = "help.count")
    int count = 1;

    @Override
    public Integer call() {
        Game game = options.emptyGame("puzzle", Optional.empty());
        Level level = Spelling.read(Level.class, levelName)
                .orElseThrow(() -> new BadUsage(Words.text("cli.badLevel", levelName)));
        if (count < 1 || count > MOST_PUZZLES) {
            throw new BadUsage(Words.text("cli.badCount", MOST_PUZZLES));
        }
        if (!PuzzleMaker.isSmallEnough(game.rules())) {
            throw new BadUsage(Words.text(
                    "cli.tooLargeForPuzzle",
                    Names.board(game.rules()),
                    PuzzleMaker.MOST_PEGS,
                    PuzzleMaker.MOST_COLOURS));
        }
        if (!game.known().isEmpty() || game.rules().tries().isPresent()) {
            throw new BadUsage(Words.text("cli.puzzleWithFacts"));
        }
        if (level.compareTo(PuzzleSetter.hardest(game.rules())) > 0) {
            throw new BadUsage(Words.text("cli.noHardMarks"));
        }
        SplittableRandom seeds = new SplittableRandom(seed);
        for (int made = 0; made < count; made++) {
            long next = seeds.nextLong();
            Answer answer = options.inTime(budget -> answer(game, level, next, budget));
            if (made > 0 && !options.json) {
                cli.terminal.out().println();
            }
            options.print(answer, cli.terminal);
            if (answer.equals(Answer.UNDECIDED) || cli.terminal.out().checkError()) {
                return ExitStatus.UNDECIDED;
            }
        }
        return ExitStatus.ANSWERED;
    }

    private static Answer answer(Game empty, Level level, long seed, Budget budget) {
        Puzzle puzzle = PuzzleMaker.make(empty.rules(), level, seed, budget)
                .orElseThrow(
                        () -> new BadUsage(Words.text("cli.noPuzzle", Spelling.of(level), Names.board(empty.rules()))));
        PegSet symbols = empty.pegSet();
        List<Json.Row> rows = puzzle.position().rows().stream()
                .map(clue -> Json.Row.of(symbols.of(clue.guess()), clue.feedback()))
                .toList();
        return new Answer(
                GameWriter.copy(Game.copiedFrom(puzzle.position(), symbols), Format.TYPED)
                        .lines()
                        .toList(),
                new Json.Puzzle(Spelling.of(level), rows, symbols.of(puzzle.secret())));
    }
}
