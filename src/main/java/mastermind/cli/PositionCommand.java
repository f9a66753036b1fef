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
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.Unstated;
import mastermind.rules.Scoring;
import mastermind.solver.lies.FittingRule;
import mastermind.solver.search.Budget;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** A command that reads positions and answers each. */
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

    /** Called from several threads at once. */
    abstract Answer answer(Game game, Budget budget);

    /** Refuses bad options before any input is waited for. */
    void checkOptions() {}

    /** Whether its own answer to a contradiction does, so that no note is needed. */
    boolean namesOtherRules() {
        return false;
    }

    /** How many answers may be held while an earlier one is printed. */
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
            reader.takeNotes().forEach(note -> terminal.tell(InputWords.note(note)));
            for (Optional<SavedGame> saved = reader.next(); saved.isPresent(); saved = reader.next()) {
                Game game = saved.get().game();
                Unstated unstated = reader.unstated();
                reader.takeNotes().forEach(note -> terminal.tell(InputWords.note(note)));
                answers.submit(() -> options.inTime(budget -> {
                    Assumptions made = Assumptions.check(game, unstated, budget);
                    InputWords.assumptions(made, true).forEach(terminal::tell);
                    Answer answer = answer(made.game(), budget);
                    if (answer.saysCheating() && !reader.isContest() && !namesOtherRules()) {
                        tellOtherRule(made.game(), budget);
                    }
                    return answer;
                }));
            }
        } catch (BadInput bad) {
            throw new BadUsage(InputWords.error(bad));
        } catch (IOException failure) {
            throw new BadUsage(Words.text("input.cannotRead", file, InputWords.reason(failure)));
        } catch (InvalidPathException invalid) {
            throw new BadUsage(Words.text("input.cannotRead", file, InputWords.reason(invalid)));
        } finally {
            answers.finish();
        }
        return undecided ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
    }

    /** A challenge may stand in the place of the file. */
    private InputStream open(Terminal terminal) throws IOException {
        if (file.equals(STANDARD_INPUT)) {
            return terminal.in();
        }
        return new File(file).exists() || !Challenge.isIn(file)
                ? Files.newInputStream(Path.of(file))
                : new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8));
    }

    /** The verdict stands, even if the time runs out here. */
    private void tellOtherRule(Game game, Budget budget) {
        budget.attempt(() -> FittingRule.all(game.position(), Scoring.class::isInstance, budget))
                .flatMap(rules -> rules.stream().findFirst())
                .ifPresent(rule -> cli.terminal.tell(Names.ofClues(game).fixes().withOption(rule.fix())));
    }

    private void print(Answer answer) {
        if (answer.equals(Answer.UNDECIDED)) {
            undecided = true;
        }
        options.print(answer, cli.terminal);
    }
}
