package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.hint.Ladder;

/** The hints that the player has asked for. They belong to a position of a game, and are there again whenever it is. */
final class HintsGiven {
    private record Stage(long serial, Position position, boolean over, Optional<Code> secret) {
        static Stage of(Histories.Step step) {
            return new Stage(
                    step.serial(),
                    step.game().position(),
                    step.game().isOver(),
                    step.game().knownSecret());
        }
    }

    private final Map<Stage, Ladder> ladders = new HashMap<>();
    private final Map<Long, Set<Fact>> passedBySerial = new HashMap<>();
    private final Set<Long> serialsShowingAll = new HashSet<>();

    boolean wereAskedAt(Histories.Step step) {
        return ladders.containsKey(Stage.of(step));
    }

    /** A new row goes on from the steps that were shown before it. */
    Ladder ladderAt(Histories.Step step) {
        return ladders.getOrDefault(
                Stage.of(step), Ladder.closed(passedBySerial.getOrDefault(step.serial(), Set.of())));
    }

    void give(Histories.Step step, Ladder ladder) {
        ladders.put(Stage.of(step), ladder);
        passedBySerial.put(step.serial(), ladder.passed());
    }

    boolean showsAll(Histories.Step step) {
        return serialsShowingAll.contains(step.serial());
    }

    /** For the rest of the game, or until it is asked again. */
    void showAll(Histories.Step step, boolean shown) {
        if (shown) {
            serialsShowingAll.add(step.serial());
        } else {
            serialsShowingAll.remove(step.serial());
        }
    }
}
