package mastermind.session;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The file that each game of the session was saved to or opened from. A new game has none, so Save cannot overwrite an old one. */
public final class SaveFiles {
    private final Map<Long, Path> bySerial = new HashMap<>();
    private final Preferences preferences;

    public SaveFiles(Preferences preferences) {
        this.preferences = preferences;
    }

    public Optional<Path> of(SessionState state) {
        return Optional.ofNullable(bySerial.get(state.serial()));
    }

    public void holds(Path file, SessionState state) {
        bySerial.put(state.serial(), file);
    }

    public void used(Path file) {
        preferences.change(settings -> settings.withRecent(file));
    }
}
