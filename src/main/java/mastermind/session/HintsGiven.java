package mastermind.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.hint.HelpRequest;

/**
 * This class keeps the hints that the player has asked for. They belong to a position of a game, and come back whenever
 * the game returns to that position.
 */
final class HintsGiven {
    private record Stage(long serial, Position position, boolean over, Optional<Code> secret) {
        static Stage of(Histories.Snapshot step) {
            return new Stage(
                    step.serial(),
                    step.game().position(),
                    step.game().isOver(),
                    step.game().knownSecret());
        }
    }

    private final Map<Stage, HelpRequest> requests = new HashMap<>();
    private final Map<Long, Set<Fact>> passedBySerial = new HashMap<>();

    boolean wereAskedAt(Histories.Snapshot step) {
        return requests.containsKey(Stage.of(step));
    }

    /**
     * Returns the help that was asked for in this position. A new position starts with the hints closed, but remembers
     * which facts the game's hints have already dealt with.
     */
    HelpRequest requestAt(Histories.Snapshot step) {
        return requests.getOrDefault(
                Stage.of(step), HelpRequest.closed(passedBySerial.getOrDefault(step.serial(), Set.of())));
    }

    void give(Histories.Snapshot step, HelpRequest help) {
        requests.put(Stage.of(step), help);
        passedBySerial.put(step.serial(), help.passed());
    }
}
