package mastermind.game;

import java.util.Locale;

/**
 * A key names a game that is kept beside the others, with its own undo history and its own file. Each mode has a key,
 * and so do each daily, the lessons and the match. A new game replaces only the game that has the same key.
 */
public record GameKey(String name) {
    public static final GameKey MATCH = new GameKey("match");

    public static GameKey of(Mode mode) {
        return new GameKey(mode.name().toLowerCase(Locale.ROOT));
    }

    public static GameKey of(Game game) {
        return game.origin().ownKey().orElse(of(game.mode()));
    }
}
