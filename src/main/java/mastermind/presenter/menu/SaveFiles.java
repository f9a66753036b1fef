package mastermind.presenter.menu;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mastermind.presenter.table.TableState;

/** The file that each game on the table was saved to or opened from. A new game has none, so Save cannot overwrite an old one. */
public final class SaveFiles {
    private final Map<Long, Path> bySerial = new HashMap<>();
    private final Preferences preferences;

    public SaveFiles(Preferences preferences) {
        this.preferences = preferences;
    }

    Optional<Path> of(TableState state) {
        return Optional.ofNullable(bySerial.get(state.serial()));
    }

    void holds(Path file, TableState state) {
        bySerial.put(state.serial(), file);
    }

    void used(Path file) {
        preferences.change(settings -> settings.withRecent(file));
    }
}
