package mastermind.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Origin;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.rules.Position;

/**
 * This class remembers which games were played with help, how often each puzzle was answered wrongly, and a friend's
 * result in each game. It is kept outside the histories, so that undo does not erase any of that.
 */
final class AidMarks {
    private final Set<Long> aidedIds = new HashSet<>();
    private final Map<Long, Long> firstIdBySeed = new HashMap<>();

    private final Map<Origin, Integer> wrongAnswers = new HashMap<>();

    private final Map<Origin, String> friendsResults = new HashMap<>();

    /**
     * Takes in the marks of a game. Two games with the same seed both count as helped, because the secret of one can be
     * learnt from the other, whatever the board or the maker.
     */
    void add(SavedGame saved) {
        Game game = saved.game();
        wrongAnswers.merge(
                game.origin(),
                saved.wrongAnswers(),
                (old, read) -> game.origin().recordId().isEmpty() ? read : Math.max(old, read));
        if (!saved.friendsResult().isEmpty()) {
            setBeside(game, saved.friendsResult());
        }
        if (saved.aided()) {
            mark(game);
        }
        game.origin().recordId().stream()
                .filter(id -> !Challenge.isOriginOf(game))
                .forEach(id -> game.maker().replaySeed().ifPresent(seed -> {
                    long first = firstIdBySeed.computeIfAbsent(seed, unseen -> id);
                    if (first != id) {
                        aidedIds.addAll(List.of(first, id));
                    }
                }));
    }

    void mark(Game game) {
        game.origin().recordId().ifPresent(aidedIds::add);
    }

    /** After a hint a wrong answer is not counted, so that it cannot make the puzzle a lost one. */
    void countWrongAnswer(Game game) {
        if (!isAided(game)) {
            wrongAnswers.put(game.origin(), Math.min(Position.MAX_ROWS, wrongAnswers(game) + 1));
        }
    }

    void setBeside(Game game, String friendsResult) {
        friendsResults.put(game.origin(), friendsResult);
    }

    String friendsResult(Game game) {
        return game.origin().recordId().isEmpty() ? "" : friendsResults.getOrDefault(game.origin(), "");
    }

    int wrongAnswers(Game game) {
        return wrongAnswers.getOrDefault(game.origin(), 0);
    }

    boolean isAided(Game game) {
        return game.origin().recordId().stream().anyMatch(aidedIds::contains);
    }
}
