package mastermind.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.text.Spelling;

/**
 * The data folder, as one window sees it. Each open window has a {@link WindowFolder} of its own for its games in progress. Settings
 * and statistics are shared, so a change to them is made under a lock, to what the file holds at that moment.
 */
public final class Store implements AutoCloseable {
    /** A file lock keeps other processes out, but not other threads. */
    private static final Object IN_PROCESS = new Object();

    private final Path home;
    private final Consumer<StoreProblem> onProblem;
    private final Set<Object> reported = ConcurrentHashMap.newKeySet();
    private final Map<Mode.Kind, StoredFile<SavedGame>> games = new EnumMap<>(Mode.Kind.class);
    private final StoredFile<Settings> settings;
    private final StoredFile<List<Result>> results;
    /** This window's results, which count even while they cannot be stored. */
    private final List<Result> ownResults = new ArrayList<>();

    private final WindowFolder windowFolder;

    /** Each trouble is reported once, on the thread that met it. */
    public Store(Path folder, Consumer<StoreProblem> onProblem) {
        home = folder.toAbsolutePath();
        this.onProblem = onProblem;
        settings = new StoredFile<>(home.resolve("settings.txt"), new SettingsFormat(), this::report);
        results = new StoredFile<>(home.resolve("statistics.txt"), new ResultsFormat(), this::report);
        windowFolder = WindowFolder.take(home, this::reportUnwritable);
    }

    public Optional<SavedGame> game(Mode.Kind kind) {
        StoredFile<SavedGame> file = new StoredFile<>(
                windowFolder.folder.resolve(Spelling.of(kind) + ".mastermind"), new GameFormat(), this::report);
        games.put(kind, file);
        return file.read();
    }

    public void keep(SavedGame saved) {
        Mode.Kind kind = saved.game().mode().kind();
        if (!games.containsKey(kind)) {
            game(kind);
        }
        Objects.requireNonNull(games.get(kind)).write(saved);
    }

    public Settings settings() {
        return settings.read().orElse(Settings.DEFAULT);
    }

    public void change(UnaryOperator<Settings> change) {
        exclusively(() -> settings.write(change.apply(settings())));
    }

    /** Each game once, as it first ended. */
    public List<Result> results() {
        Set<Long> seen = new HashSet<>();
        return Stream.concat(results.read().orElse(List.of()).stream(), ownResults.stream())
                .filter(result -> seen.add(result.id()))
                .toList();
    }

    public void record(Result result) {
        ownResults.add(result);
        exclusively(() -> results.write(results()));
    }

    @Override
    public void close() throws IOException {
        windowFolder.close();
    }

    private void exclusively(Runnable change) {
        synchronized (IN_PROCESS) {
            try (FileChannel channel = WindowFolder.openLock(home)) {
                channel.lock();
                change.run();
            } catch (IOException failure) {
                reportUnwritable(failure);
            }
        }
    }

    private void reportUnwritable(IOException failure) {
        report(new StoreProblem(StoreProblem.Kind.CANNOT_WRITE, home, Optional.of(failure)));
    }

    /** A full disk fails every file alike, so that is told once for them all. */
    private void report(StoreProblem problem) {
        if (reported.add(problem.kind() == StoreProblem.Kind.CANNOT_WRITE ? problem.kind() : problem.file())) {
            onProblem.accept(problem);
        }
    }
}
