package mastermind.session.work;

import java.util.Optional;
import java.util.function.BiFunction;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Answers a question in a job of its own, for as long as the question stands. */
public final class SideSearch {
    private record Answered<Q, A>(Q question, A answer) {}

    private SideSearch() {}

    /** Empty while there is no question, or no answer to the present one. */
    public static <Q, A> Watched<Optional<A>> of(
            Watched<Optional<Q>> question, LatestJob job, BiFunction<Q, Budget, A> search) {
        Variable<Optional<Answered<Q, A>>> last = new Variable<>(Optional.empty());
        question.watch(asked -> {
            job.cancel();
            asked.ifPresent(open -> job.search(
                    budget -> new Answered<>(open, search.apply(open, budget)), found -> last.set(Optional.of(found))));
        });
        return question.combine(
                last,
                (asked, found) -> found.filter(each -> asked.equals(Optional.of(each.question())))
                        .map(Answered::answer));
    }
}
