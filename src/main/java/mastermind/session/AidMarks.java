package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.SavedGame;

/** Which games the statistics count apart. It is kept outside the histories, so that undo does not erase it. */
final class AidMarks {
    private final Set<Long> aidedIds = new HashSet<>();
    private final Map<Long, Long> firstIdBySeed = new HashMap<>();

    /** A game's secret can be learnt from any other game of its seed, whatever the board or the maker. */
    void add(SavedGame saved) {
        Mode mode = saved.game().mode();
        if (saved.aided()) {
            mark(saved.game());
        }
        mode.recordId()
                .ifPresent(id -> mode.replaySeed().ifPresent(seed -> {
                    long first = firstIdBySeed.computeIfAbsent(seed, unseen -> id);
                    if (first != id) {
                        aidedIds.addAll(List.of(first, id));
                    }
                }));
    }

    void mark(Game game) {
        game.mode().recordId().ifPresent(aidedIds::add);
    }

    boolean isAided(Game game) {
        return game.mode().recordId().stream().anyMatch(aidedIds::contains);
    }
}
