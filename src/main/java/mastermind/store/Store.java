package mastermind.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.GameKey;
import mastermind.game.Mode;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import org.apache.commons.io.function.Uncheck;

/**
 * This class gives one window access to the data folder. Each open window has its own {@link WindowFolder} for its
 * games in progress. Settings and statistics are shared between windows, so a change to them is made under a lock, and
 * is applied to what the file holds at that moment. A write that fails is remembered, and {@link #writeWaiting} tries
 * it again.
 */
public final class Store implements AutoCloseable {
    private interface Write {
        void run() throws IOException;
    }

    private static final String GAME_SUFFIX = ".mastermind";

    /** Threads synchronise on this, because a file lock keeps out other processes but not other threads. */
    private static final Object IN_PROCESS = new Object();

    private final Path home;
    private final StoreListener listener;
    private final WindowFolder windowFolder;
    private final Map<GameKey, StoredFile<SavedGame>> games = new HashMap<>();
    private final StoredFile<Settings> settings;
    private final StoredFile<List<Result>> results;
    private final StoredFile<List<Result>> puzzles;
    private final Set<Path> reported = new HashSet<>();
    private final Map<Path, Write> waiting = new LinkedHashMap<>();
    private final List<UnaryOperator<Settings>> waitingChanges = new ArrayList<>();

    /** These are this window's results, which count in its statistics even while they cannot be stored. */
    private final List<Result> ownResults = new ArrayList<>();

    private boolean behind;

    public Store(Path folder, StoreListener listener) {
        home = folder.toAbsolutePath();
        this.listener = listener;
        settings = new StoredFile<>(home.resolve("settings.txt"), new SettingsFormat(), this::report);
        results = new StoredFile<>(home.resolve("statistics.txt"), ResultsFormat.GAMES, this::report);
        puzzles = new StoredFile<>(home.resolve("puzzles.txt"), ResultsFormat.PUZZLES, this::report);
        windowFolder = WindowFolder.take(home, failure -> reportUnwritable(home, failure));
        TemporaryFiles.removeAbandonedBeside(settings.path);
    }

    /**
     * Returns whether the folder looks new: it has no settings file, and the first window has kept no game of the mode
     * {@code BREAK}.
     */
    public boolean isUnused() {
        return !Files.exists(WindowFolder.numbered(home, 1).resolve(fileName(GameKey.of(Mode.BREAK))))
                && !Files.exists(settings.path);
    }

    private static String fileName(GameKey key) {
        return key.name() + GAME_SUFFIX;
    }

    /**
     * Returns the game that is kept under the key of this mode. In a file from an earlier release, that may be a daily
     * or a lesson.
     */
    public Optional<SavedGame> game(Mode kind) {
        return game(GameKey.of(kind));
    }

    public synchronized Optional<SavedGame> game(GameKey key) {
        StoredFile<SavedGame> file =
                new StoredFile<>(windowFolder.folder.resolve(fileName(key)), new GameFormat(), this::report);
        games.put(key, file);
        return file.read();
    }

    /**
     * Returns the games of every window, open or closed, except for those under the given keys. They are sorted by the
     * time of their last change, with the oldest first.
     */
    public List<SavedGame> gamesExcept(Set<GameKey> unwanted) {
        Set<String> names = unwanted.stream().map(Store::fileName).collect(Collectors.toSet());
        return gamesIn(windowFolders()
                .flatMap(Store::filesIn)
                .filter(file ->
                        file.toString().endsWith(GAME_SUFFIX) && !names.contains(String.valueOf(file.getFileName()))));
    }

    /**
     * Returns the files of a folder, with the one that changed last at the end. A folder that cannot be listed has
     * none.
     */
    private static Stream<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files
                    .sorted(Comparator.comparing((Path file) -> Uncheck.get(() -> Files.getLastModifiedTime(file))))
                    .toList()
                    .stream();
        } catch (IOException | UncheckedIOException unreadable) {
            return Stream.empty();
        }
    }

    /** Returns the games that other windows, open or closed, keep under the key. */
    public List<SavedGame> gamesOfOtherWindows(GameKey key) {
        return gamesIn(windowFolders()
                .filter(folder -> !folder.equals(windowFolder.folder))
                .map(folder -> folder.resolve(fileName(key))));
    }

    private Stream<Path> windowFolders() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> WindowFolder.numbered(home, number))
                .takeWhile(Files::isDirectory);
    }

    private static List<SavedGame> gamesIn(Stream<Path> files) {
        return files.flatMap(file -> StoredFile.peek(file, new GameFormat()).stream())
                .toList();
    }

    public synchronized void keep(SavedGame saved) {
        GameKey key = GameKey.of(saved.game());
        if (!games.containsKey(key)) {
            game(key);
        }
        StoredFile<SavedGame> file = Objects.requireNonNull(games.get(key));
        write(file.path, () -> file.write(saved));
    }

    public synchronized Settings settings() {
        Settings stored = settings.read().orElse(Settings.DEFAULT);
        for (UnaryOperator<Settings> change : waitingChanges) {
            stored = change.apply(stored);
        }
        return stored;
    }

    public synchronized void change(UnaryOperator<Settings> change) {
        waitingChanges.add(change);
        write(
                settings.path,
                () -> exclusively(() -> {
                    settings.write(settings());
                    waitingChanges.clear();
                }));
    }

    public synchronized Progress progress() {
        return new Progress(Stream.concat(merged(results).stream(), merged(puzzles).stream())
                .toList());
    }

    public synchronized void record(Result result) {
        ownResults.add(result);
        StoredFile<List<Result>> file = fileOf(result);
        write(file.path, () -> exclusively(() -> file.write(merged(file))));
    }

    @Override
    public synchronized void close() throws IOException {
        writeWaiting();
        windowFolder.close();
    }

    private StoredFile<List<Result>> fileOf(Result result) {
        return result.isPuzzle() ? puzzles : results;
    }

    /**
     * Returns the file's results merged with this window's, with one result for each game. A game that was left and
     * later finished is ordered by when it finished.
     */
    private List<Result> merged(StoredFile<List<Result>> file) {
        Map<Long, Result> byId = new LinkedHashMap<>();
        Stream.concat(
                        file.read().orElse(List.of()).stream(),
                        ownResults.stream().filter(own -> fileOf(own).equals(file)))
                .forEach(later -> {
                    Result first = byId.getOrDefault(later.id(), later);
                    if (!first.finished() && later.finished()) {
                        byId.remove(later.id());
                    }
                    byId.put(later.id(), first.updatedBy(later));
                });
        return List.copyOf(byId.values());
    }

    private void write(Path file, Write write) {
        waiting.put(file, write);
        writeWaiting();
    }

    /** Tries again every write that has failed. Each later change does so too, and so does closing the store. */
    public synchronized void writeWaiting() {
        Map.copyOf(waiting).forEach((file, write) -> {
            try {
                write.run();
                waiting.remove(file);
            } catch (IOException failure) {
                reportUnwritable(file, failure);
            }
        });
        if (behind && waiting.isEmpty()) {
            behind = false;
            listener.caughtUp();
        }
    }

    private void exclusively(Write write) throws IOException {
        synchronized (IN_PROCESS) {
            try (FileChannel channel = WindowFolder.openLock(home)) {
                channel.lock();
                write.run();
            }
        }
    }

    private void reportUnwritable(Path file, IOException failure) {
        report(new StoreProblem(StoreProblem.Kind.CANNOT_WRITE, file, Optional.of(failure)));
    }

    /**
     * Tells the listener about a problem, once for each file. A full disk fails every file alike, so failed writes are
     * reported only once for all files, until writing has caught up.
     */
    private void report(StoreProblem problem) {
        boolean unwritable = problem.kind() == StoreProblem.Kind.CANNOT_WRITE;
        if (unwritable ? !behind : reported.add(problem.file())) {
            listener.problem(problem);
        }
        behind |= unwritable;
    }
}
