package mastermind.store;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Mode;

/** The player's choices that outlast a game. Recent files are kept as text, since a name may have no path in this locale. */
public record Settings(boolean dark, boolean motion, int width, int height, Mode.Kind mode, List<String> recent) {
    public static final Settings DEFAULT = new Settings(false, true, 1040, 780, Mode.Kind.BREAK, List.of());

    private static final int MOST_RECENT = 8;

    public Settings {
        recent = List.copyOf(recent);
    }

    public Settings withDark(boolean chosen) {
        return new Settings(chosen, motion, width, height, mode, recent);
    }

    public Settings withMotion(boolean chosen) {
        return new Settings(dark, chosen, width, height, mode, recent);
    }

    public Settings withSize(int newWidth, int newHeight) {
        return new Settings(dark, motion, newWidth, newHeight, mode, recent);
    }

    public Settings withMode(Mode.Kind chosen) {
        return new Settings(dark, motion, width, height, chosen, recent);
    }

    public Settings withRecent(Path file) {
        List<String> files = Stream.concat(Stream.of(file.toAbsolutePath().toString()), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        return new Settings(dark, motion, width, height, mode, files);
    }
}
