package mastermind.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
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
import mastermind.notation.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The data folder, as one window sees it. Each open window locks a desk of its own for its games in progress. Settings
 * and statistics are shared, so a change to them is made under a lock, to what the file holds at that moment.
 */
public final class Store implements AutoCloseable {
    /** A file lock keeps other processes out, but not other threads. */
    private static final Object IN_PROCESS = new Object();

    private static final Set<Path> DESKS_IN_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path home;
    private final Consumer<Trouble> onTrouble;
    private final Set<Object> reported = ConcurrentHashMap.newKeySet();
    private final Map<Mode.Kind, StoredFile<SavedGame>> games = new EnumMap<>(Mode.Kind.class);
    private final StoredFile<Settings> settings;
    private final StoredFile<List<Result>> results;
    /** This window's results, which count even while they cannot be stored. */
    private final List<Result> ownResults = new ArrayList<>();

    private final Path desk;
    private @Nullable FileChannel deskLock;

    /** Each trouble is reported once, on the thread that met it. */
    public Store(Path folder, Consumer<Trouble> onTrouble) {
        home = folder.toAbsolutePath();
        this.onTrouble = onTrouble;
        settings = new StoredFile<>(home.resolve("settings.txt"), new SettingsFormat(), this::report);
        results = new StoredFile<>(home.resolve("statistics.txt"), new ResultsFormat(), this::report);
        desk = takeDesk();
    }

    public Optional<SavedGame> game(Mode.Kind kind) {
        StoredFile<SavedGame> file =
                new StoredFile<>(desk.resolve(Spelling.of(kind) + ".mastermind"), new GameFormat(), this::report);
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
        if (deskLock != null) {
            deskLock.close();
        }
        DESKS_IN_PROCESS.remove(desk);
    }

    private Path takeDesk() {
        for (int number = 1; ; number++) {
            Path candidate = home.resolve("desk-" + number);
            // Opening and closing a lock file would release a lock that this process holds on it.
            if (DESKS_IN_PROCESS.add(candidate)) {
                if (tryLock(candidate)) {
                    return candidate;
                }
                DESKS_IN_PROCESS.remove(candidate);
            }
        }
    }

    /** In a folder that cannot be written there is nothing to guard, and the desk's games can still be read. */
    private boolean tryLock(Path candidate) {
        try {
            FileChannel channel = openLock(candidate);
            if (channel.tryLock() == null) {
                channel.close();
                return false;
            }
            deskLock = channel;
        } catch (IOException failure) {
            report(new Trouble(Trouble.Kind.CANNOT_WRITE, home, Optional.of(failure)));
        }
        return true;
    }

    private void exclusively(Runnable change) {
        synchronized (IN_PROCESS) {
            try (FileChannel channel = openLock(home)) {
                channel.lock();
                change.run();
            } catch (IOException failure) {
                report(new Trouble(Trouble.Kind.CANNOT_WRITE, home, Optional.of(failure)));
            }
        }
    }

    private static FileChannel openLock(Path folder) throws IOException {
        Files.createDirectories(folder);
        return FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** A full disk fails every file alike, so that is told once for them all. */
    private void report(Trouble trouble) {
        if (reported.add(trouble.kind() == Trouble.Kind.CANNOT_WRITE ? trouble.kind() : trouble.file())) {
            onTrouble.accept(trouble);
        }
    }
}
