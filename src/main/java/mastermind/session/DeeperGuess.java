package mastermind.session;

import java.util.Optional;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.session.analysis.Findings;
import mastermind.session.work.LatestJob;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Looks further ahead than the best guess does, once that is on show. It takes seconds, so it is a job of its own. */
public final class DeeperGuess {
    /** How the search stands for the position in front. */
    public record State(boolean working, Optional<Found> found) {
        static final State NONE = new State(false, Optional.empty());
    }

    /** The guesses that a game takes on average after the deeper guess, and after the prompt one. They may be the same guess. */
    public record Found(Code guess, double expected, double expectedAfterPrompt) {}

    /** With so few codes there is nothing to look ahead to. */
    private static final int FEWEST_CODES = 3;

    private record Question(Clues clues, Code prompt) {}

    private record Answered(Question question, Optional<Found> found) {}

    public final Watched<State> state;

    private final Variable<Optional<Answered>> answered = new Variable<>(Optional.empty());

    public DeeperGuess(BackgroundAnalysis analysis, LatestJob job) {
        Watched<Optional<Question>> question = analysis.derive(DeeperGuess::question);
        state = question.combine(
                answered,
                (asked, last) -> asked.map(
                                open -> last.filter(answer -> answer.question().equals(open))
                                        .map(answer -> new State(false, answer.found()))
                                        .orElse(new State(true, Optional.empty())))
                        .orElse(State.NONE));
        question.watch(asked -> {
            job.cancel();
            asked.ifPresent(open -> job.search(
                    budget -> new Answered(open, search(open, budget)), answer -> answered.set(Optional.of(answer))));
        });
    }

    private static Optional<Question> question(SessionState now, Findings findings) {
        return findings.suggestion()
                .filter(prompt -> now.shows(HintLevel.BEST)
                        && !now.allowsForLies(findings)
                        && findings.progress() == Findings.Progress.DONE)
                .filter(prompt -> prompt.strategy() != Strategy.OPTIMAL
                        && prompt.split().exact()
                        && prompt.split().codes() >= FEWEST_CODES)
                .map(prompt -> new Question(now.game().clues(), prompt.guess()));
    }

    private static Optional<Found> search(Question question, Budget budget) {
        return Adviser.lookAhead(question.clues(), budget).map(deep -> {
            double afterPrompt = deep.expectedGuesses(question.prompt());
            double afterDeep = deep.expectedGuesses(deep.best());
            return afterDeep < afterPrompt
                    ? new Found(deep.best(), afterDeep, afterPrompt)
                    : new Found(question.prompt(), afterPrompt, afterPrompt);
        });
    }
}
