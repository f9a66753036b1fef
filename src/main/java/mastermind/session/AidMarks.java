package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.SavedGame;

/** Which games the statistics count apart. It is kept outside the histories, so that undo does not erase it. */
final class AidMarks {
    private final Set<Long> aidedIds = new HashSet<>();
    private final Map<Long, Long> firstIdBySeed = new HashMap<>();

    /** A game's secret can be learnt from any other game of its seed, whatever the board or the maker. */
    void add(SavedGame saved) {
        Game game = saved.game();
        if (saved.aided()) {
            mark(game);
        }
        game.origin()
                .recordId()
                .ifPresent(id -> game.maker().replaySeed().ifPresent(seed -> {
                    long first = firstIdBySeed.computeIfAbsent(seed, unseen -> id);
                    if (first != id) {
                        aidedIds.addAll(List.of(first, id));
                    }
                }));
    }

    void mark(Game game) {
        game.origin().recordId().ifPresent(aidedIds::add);
    }

    boolean isAided(Game game) {
        return game.origin().recordId().stream().anyMatch(aidedIds::contains);
    }
}
