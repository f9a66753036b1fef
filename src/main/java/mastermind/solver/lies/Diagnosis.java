package mastermind.solver.lies;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;

/**
 * A diagnosis is a ranking of causes, with all that it takes a search to tell a player about it.
 *
 * @param secrets the old and the new secret of the likeliest change, if the secret may have been changed
 * @param rowToCheck the row that is most worth having scored again
 * @param secretIsKnown whether the ranking takes the present secret as given
 */
public record Diagnosis(CauseRanking ranking, List<Code> secrets, Optional<Integer> rowToCheck, boolean secretIsKnown) {
    /** Once the maker has been asked, and a change is at least this likely, no further row is worth asking about. */
    private static final double SETTLED = 0.9;

    public static Diagnosis of(CauseRanking ranking, Position position, Budget budget) {
        boolean settled = ranking.chanceOf(CauseRanking.Kind.CHANGE) >= SETTLED
                && position.rows().stream().anyMatch(Clue::isChecked);
        return new Diagnosis(
                ranking,
                secretsOf(ranking, budget),
                ranking.rowToCheck(position).filter(any -> !settled),
                false);
    }

    /** Returns what the secret shows, or nothing if it gives every row the score that the row had at first. */
    public static Optional<Diagnosis> given(Code secret, Position position, Budget budget) {
        if (position.asFirstScored().wrongRows(secret).isEmpty()
                && position.wrongRows(secret).isEmpty()) {
            return Optional.empty();
        }
        CauseRanking ranking = CauseRanking.given(secret, position, budget);
        return Optional.of(new Diagnosis(ranking, secretsOf(ranking, budget), Optional.empty(), true));
    }

    private static List<Code> secretsOf(CauseRanking ranking, Budget budget) {
        return ranking.changes().stream()
                .limit(1)
                .map(CauseRanking.Change::where)
                .flatMap(change ->
                        Stream.of(change.before().code(budget), change.after().code(budget)))
                .toList();
    }
}
