package mastermind.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Level;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.notation.GameWriter;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.Format;
import mastermind.notation.text.Spelling;
import mastermind.puzzle.Puzzle;
import mastermind.puzzle.PuzzleMaker;
import mastermind.puzzle.WrongRowMaker;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.SplitMix;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;
import mastermind.wording.Names;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--level",
            paramLabel = "easy|medium|hard",
            descriptionKey = "help.level",
            converter = Choices.Levels.class,
            completionCandidates = Choices.Levels.class)
    @Nullable
    Level askedLevel;

    @Option(
            names = "--technique",
            paramLabel = "NAME",
            descriptionKey = "help.technique",
            converter = Choices.Techniques.class,
            completionCandidates = Choices.Techniques.class)
    @Nullable
    Technique askedTechnique;

    @Option(names = "--wrong-row", descriptionKey = "help.wrongRow")
    boolean wrongRow;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "help.puzzleSeed")
    long seed = 1;

    @Option(names = "--count", paramLabel = "N", descriptionKey = "help.count")
    int count = 1;

    @Override
    public Integer call() {
        options.pegs = Objects.requireNonNullElse(options.pegs, Rules.CLASSIC.pegs());
        options.colours = Objects.requireNonNullElse(options.colours, String.valueOf(Rules.CLASSIC.colours()));
        Game game = options.emptyGame("puzzle", Optional.empty());
        Optional<Technique> technique = Optional.ofNullable(askedTechnique).map(asked -> offered(asked, game.rules()));
        Level level = level(technique, game.rules());
        if (wrongRow
                && (askedLevel != null
                        || technique.isPresent()
                        || game.rules().feedback() != FeedbackKind.WHOLE
                        || game.rules().scoring() == Scoring.UNKNOWN)) {
            throw new BadUsage(Words.text("cli.wrongRowAlone"));
        }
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
        if (!game.known().isEmpty() || game.rules().limitsGuesses()) {
            throw new BadUsage(Words.text("cli.puzzleWithFacts"));
        }
        if (level.compareTo(PuzzleSetter.hardest(game.rules())) > 0) {
            throw new BadUsage(Words.text("cli.noHardMarks"));
        }

        for (int made = 0; made < count; made++) {
            long next = SplitMix.output(seed, made);

            Answer answer = options.inTime(budget -> answer(game, level, technique, next, budget));
            if (made > 0 && !options.json) {
                cli.terminal.out().println();
            }
            options.print(count > 1 ? answer.under(Words.text("cli.puzzleNumber", made + 1)) : answer, cli.terminal);
            if (answer.equals(Answer.UNDECIDED) || cli.terminal.out().checkError()) {
                return ExitStatus.UNDECIDED;
            }
        }
        return ExitStatus.ANSWERED;
    }

    private static Technique offered(Technique asked, Rules rules) {
        List<Technique> offered = Stream.of(Technique.values())
                .filter(each -> PuzzleMaker.levelFor(each, rules).isPresent())
                .toList();
        return Optional.of(asked)
                .filter(offered::contains)
                .orElseThrow(() -> new BadUsage(Words.text(
                        "cli.badTechnique",
                        Spelling.of(asked),
                        offered.stream().map(Spelling::of).collect(Collectors.joining(", ")))));
    }

    private Level level(Optional<Technique> technique, Rules rules) {
        Optional<Level> least = technique.flatMap(needed -> PuzzleMaker.levelFor(needed, rules));
        Level level = Objects.requireNonNullElse(askedLevel, least.orElse(Level.MEDIUM));
        if (level.compareTo(least.orElse(level)) < 0) {
            throw new BadUsage(Words.text(
                    "cli.levelTooLow", Spelling.of(technique.orElseThrow()), Spelling.of(least.orElseThrow())));
        }
        return level;
    }

    private Answer answer(Game empty, Level level, Optional<Technique> technique, long seed, Budget budget) {
        Puzzle puzzle = (wrongRow
                        ? WrongRowMaker.make(empty.rules(), seed, budget)
                        : PuzzleMaker.make(empty.rules(), level, technique, seed, budget))
                .orElseThrow(() -> new BadUsage(Words.text(
                        "cli.noPuzzle",
                        wrongRow || technique.isPresent() ? Words.text("cli.such") : Spelling.of(level),
                        Names.board(empty.rules()))));
        PegSet symbols = empty.pegSet();
        List<Json.Row> rows = puzzle.position().rows().stream()
                .map(clue -> Json.Row.of(symbols.of(clue.guess()), clue.feedback()))
                .toList();
        return new Answer(
                ((wrongRow ? Words.text("puzzle.wrongRowComment") + "\n" : "")
                                + GameWriter.copy(Game.copiedFrom(puzzle.position(), symbols), Format.TYPED))
                        .lines()
                        .toList(),
                new Json.Puzzle(
                        puzzle.level().map(Spelling::of).orElse(null),
                        rows,
                        symbols.of(puzzle.secret()),
                        puzzle.grading().orElseThrow().difficulty(),
                        wrongRow ? puzzle.position().wrongRows(puzzle.secret()).firstKey() + 1 : null,
                        Challenge.of(puzzle.game(PuzzleSetter.Series.LEVEL, symbols, Origin.uncounted()))
                                .orElseThrow()));
    }
}
