package mastermind.session.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import mastermind.strategy.Grade;

/**
 * What is known so far of how a finished game was played.
 *
 * @param grades by clue
 * @param computerGuesses how many the best guesses need for the same secret, honestly scored
 */
public record Hindsight(Map<Integer, Grade> grades, OptionalInt computerGuesses) {
    static final Hindsight NONE = new Hindsight(Map.of(), OptionalInt.empty());

    Hindsight with(int clue, Grade grade) {
        Map<Integer, Grade> more = new HashMap<>(grades);
        more.put(clue, grade);
        return new Hindsight(Map.copyOf(more), computerGuesses);
    }
}
