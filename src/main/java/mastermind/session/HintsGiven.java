package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import mastermind.rules.Clues;

/** The hints that the player has asked for. They belong to a position of a game, and are there again whenever it is. */
final class HintsGiven {
    private record Position(long serial, Clues clues) {
        static Position of(Histories.Step step) {
            return new Position(step.serial(), step.game().clues());
        }
    }

    private final Map<Position, HintLevel> levels = new HashMap<>();
    private final Set<Long> serialsShowingAll = new HashSet<>();

    HintLevel levelAt(Histories.Step step) {
        return levels.getOrDefault(Position.of(step), HintLevel.NONE);
    }

    void giveNext(Histories.Step step) {
        levels.put(Position.of(step), levelAt(step).next());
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
