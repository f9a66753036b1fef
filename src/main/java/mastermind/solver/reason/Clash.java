package mastermind.solver.reason;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** This technique reports a contradiction when a fact was given whose opposite was already known. */
final class Clash {
    private Clash() {}

    static Optional<Step> in(Situation now) {
        return now.known
                .refused()
                .map(fact -> new Step(
                        Technique.CLASH,
                        List.of(),
                        Stream.concat(now.known.sourcesOf(fact.opposite()), Stream.of(fact))
                                .toList(),
                        List.of(),
                        List.of(new Clause(
                                now.rules.secretRepeats() || fact.copies() < 2 ? Form.CLASH : Form.NO_REPEATS,
                                List.of()))));
    }
}
