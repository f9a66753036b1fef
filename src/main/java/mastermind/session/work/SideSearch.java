package mastermind.session.work;

import java.util.Optional;
import java.util.function.Function;
import mastermind.solver.search.Budget;

/** This class answers one question at a time in the background, and remembers the last answer. */
public final class SideSearch<A> {
    private final LatestJob job;
    private final Runnable onAnswer;
    private Object asked = new Object();
    private Optional<A> answer = Optional.empty();

    public SideSearch(LatestJob job, Runnable onAnswer) {
        this.job = job;
        this.onAnswer = onAnswer;
    }

    /**
     * Returns the answer once it is found. A question that differs from the last one starts the search, which must
     * depend on nothing else.
     */
    public Optional<A> answer(Object question, Function<Budget, A> search) {
        if (!question.equals(asked)) {
            asked = question;
            answer = Optional.empty();
            job.search(search, found -> {
                answer = Optional.of(found);
                onAnswer.run();
            });
        }
        return answer;
    }
}
