package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * This technique states the facts that need no row: the rule against a leading zero, and what the player knows from
 * elsewhere.
 */
final class GivenFacts {
    private GivenFacts() {}

    static Stream<Step> in(Situation now) {
        int byRule = now.rules.leadingZero() ? 0 : 1;
        return now.given.isEmpty()
                ? Stream.of()
                : Stream.of(
                                now.argue(Technique.GIVEN)
                                        .say(Form.NO_LEADING_ZERO, Term.colour(0))
                                        .gives(now.given.stream().limit(byRule)),
                                now.argue(Technique.GIVEN)
                                        .say(Form.KNOWN_FROM_ELSEWHERE)
                                        .gives(now.given.stream().skip(byRule)))
                        .flatMap(Optional::stream);
    }
}
