package mastermind.cli;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.notation.GameReader;
import mastermind.notation.paste.GameRead;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Misreading;
import mastermind.rules.Scoring;
import mastermind.solver.lies.FittingRule;
import mastermind.solver.search.Budget;
import mastermind.wording.ExplanationWords;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** This is the base of the commands that read positions and answer each of them. */
abstract class PositionCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

    @ParentCommand
    Cli cli;

    @Mixin
    CommonOptions options = new CommonOptions();

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "help.file")
    String file = STANDARD_INPUT;

    @Option(names = "--format", paramLabel = "contest|typed", descriptionKey = "help.format")
    @Nullable
    Format format;

    private volatile boolean undecided;
    private int printed;

    /** Returns the answer for one game. It is called from several threads at once. */
    abstract Answer answer(Game game, Budget budget);

    /**
     * Returns the answer as it is to be printed. It is called for one answer after another, in the order of the input.
     */
    Answer inTurn(Answer answer) {
        return answer;
    }

    /** Refuses bad options, before the command waits for any input. */
    void checkOptions() {}

    /**
     * Returns whether this command's answer to a contradiction already names other rules that would fit, so that no
     * note about them is needed.
     */
    boolean namesOtherRules() {
        return false;
    }

    /** Returns whether an answer may take several lines, so that a separator is needed between answers. */
    boolean hasLongAnswers() {
        return false;
    }

    /** Returns how many answers may be held while an earlier one is printed. */
    int mostWaiting() {
        return InOrder.MOST_WAITING;
    }

    @Override
    public Integer call() {

        checkOptions();
        Terminal terminal = cli.terminal;
        ReadOptions readOptions = options.readOptions(Optional.ofNullable(format));
        if (file.equals(STANDARD_INPUT)) {
            terminal.prompt();
        }
        InOrder answers = new InOrder(this::print, terminal.out(), mostWaiting());
        try (InputStream in = open(terminal)) {
            GameReader reader = GameReader.open(in, readOptions);

            for (Optional<GameRead> next = reader.nextRead(); next.isPresent(); next = reader.nextRead()) {
                GameRead read = next.get();
                answers.submit(() -> options.inTime(
                        budget -> checkAndAnswer(read, reader.kind() == GameReader.Kind.CONTEST, budget)));
            }
        } catch (BadInput bad) {
            throw BadUsage.of(bad);
        } catch (IOException failure) {
            throw new BadUsage(Words.text("input.cannotRead", file, InputWords.reason(failure)));
        } catch (InvalidPathException invalid) {
            throw new BadUsage(Words.text("input.cannotRead", file, InputWords.reason(invalid)));
        } finally {
            answers.finish();
        }
        return undecided ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
    }

    private Answer checkAndAnswer(GameRead read, boolean contest, Budget budget) {
        Assumptions made = Assumptions.check(read, budget);
        Game game;
        try {
            game = made.game();
        } catch (BadInput bad) {
            throw BadUsage.of(bad);
        }
        InputWords.notes(made).forEach(cli.terminal::tell);
        Answer answer = answer(game, budget);
        if (answer.saysCheating() && !contest && !namesOtherRules()) {
            tellOtherRule(game, budget);
        }
        return answer;
    }

    /** Opens the input. If the argument is a challenge and no file has that name, the challenge itself is the input. */
    private InputStream open(Terminal terminal) throws IOException {
        if (file.equals(STANDARD_INPUT)) {
            return terminal.in();
        }
        return new File(file).exists() || !Challenge.isIn(file)
                ? Files.newInputStream(Path.of(file))
                : new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Adds a note if another scoring, or another reading of the counts, would fit the rows. If the time runs out here,
     * only the note is lost and the verdict stands.
     */
    private void tellOtherRule(Game game, Budget budget) {
        budget.attempt(() -> FittingRule.all(
                        game.position(),
                        fix -> fix instanceof Scoring
                                || fix == Misreading.SWAP_BLACK_AND_WHITE
                                || fix == Misreading.WHITE_IS_TOTAL,
                        budget))
                .flatMap(rules -> rules.stream().findFirst())
                .ifPresent(rule -> cli.terminal.tell(
                        new ExplanationWords(game.position(), Names.ofClues(game)).withOption(rule.fix())));
    }

    private void print(Answer answer) {
        if (answer.equals(Answer.UNDECIDED)) {
            undecided = true;
        }
        if (++printed > 1 && hasLongAnswers() && !options.json) {
            // The separator goes to standard error, so that a script reads the same lines as for each position alone.
            cli.terminal.out().flush();
            cli.terminal.err().println(Words.text("cli.nextPosition", printed));
        }
        options.print(inTurn(answer), cli.terminal);
    }
}
