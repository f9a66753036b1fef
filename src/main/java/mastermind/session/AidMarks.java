package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Origin;
import mastermind.game.SavedGame;
import mastermind.rules.Position;

/** Which games the statistics count apart, and how often each puzzle was answered wrongly. It is kept outside the histories, so that undo does not erase it. */
final class AidMarks {
    private final Set<Long> aidedIds = new HashSet<>();
    private final Map<Long, Long> firstIdBySeed = new HashMap<>();

    private final Map<Origin, Integer> wrongAnswers = new HashMap<>();

    /** A game's secret can be learnt from any other game of its seed, whatever the board or the maker. */
    void add(SavedGame saved) {
        Game game = saved.game();
        wrongAnswers.merge(game.origin(), saved.wrongAnswers(), Math::max);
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

    void countWrongAnswer(Game game) {
        wrongAnswers.put(game.origin(), Math.min(Position.MAX_ROWS, wrongAnswers(game) + 1));
    }

    int wrongAnswers(Game game) {
        return wrongAnswers.getOrDefault(game.origin(), 0);
    }

    boolean isAided(Game game) {
        return game.origin().recordId().stream().anyMatch(aidedIds::contains);
    }
}
