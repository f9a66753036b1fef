package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Board;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private static final SavedGame GAME = new SavedGame(Texts.game("1122 1 0 / 1344 0 1"));
    private static final SavedGame OTHER = new SavedGame(Texts.game("6655 0 0"));

    @TempDir
    Path home;

    private final List<StoreProblem> problems = new ArrayList<>();

    private Store open() {
        return new Store(home, problems::add);
    }

    private static Result result(long id, boolean won) {
        return new Result(id, Board.CLASSIC, Maker.HONEST, won, 5, false);
    }

    private static void changeEverything(Store store) {
        store.keep(GAME);
        store.change(settings -> settings.withDark(true));
        store.record(result(1, true));
    }

    @Test
    void everythingComesBackAtTheNextStart() throws IOException {
        Path awkward = home.resolve("a = b\\ #1 .txt");
        try (Store store = open()) {
            changeEverything(store);
            store.change(settings -> settings.withRecent(awkward));
            store.record(result(1, false));
        }
        try (Store store = open()) {
            assertThat(store.game(Mode.Kind.ASSIST)).contains(GAME);
            assertThat(store.settings())
                    .isEqualTo(Settings.DEFAULT.withDark(true).withRecent(awkward));
            assertThat(store.results()).containsExactly(result(1, true));
        }
        assertThat(problems).isEmpty();
    }

    /** These files stay for good: what a release has stored must open in every later one. */
    @Test
    void versionOneOpensWhole() throws IOException {
        Path fixtures = Texts.RESOURCES.resolve("stored/v1");
        Files.createDirectories(home.resolve("desk-1"));
        for (Path file : Texts.files(fixtures, ".*\\..*")) {
            Files.copy(file, home.resolve(fixtures.relativize(file).toString()));
        }
        try (Store store = open()) {
            SavedGame breaking = store.game(Mode.Kind.BREAK).orElseThrow();
            assertThat(breaking.game().mode())
                    .isEqualTo(new Mode.Break(Maker.SHADY, 2026, 12, Optional.of(Texts.code("3632")), -5));
            assertThat(breaking.game().ending()).contains(Ending.GAVE_UP);
            assertThat(breaking.aided()).isTrue();
            Game made = store.game(Mode.Kind.MAKE).orElseThrow().game();
            assertThat(made.mode()).isEqualTo(new Mode.Make(Strength.STEADY));
            assertThat(made.unscored()).contains(Code.of(0, 4, 5, 6));
            assertThat(made.board()).isEqualTo(new Board(4, 10, false));
            SavedGame copied = store.game(Mode.Kind.ASSIST).orElseThrow();
            assertThat(copied.game().rows()).map(Row::setAside).containsExactly(false, true, false);
            assertThat(copied.game().pegSet().all()).containsExactly("red", "green", "blue");
            assertThat(copied.draft()).isEqualTo(new Draft(List.of(2, Draft.EMPTY), new Feedback(1, 0)));
            assertThat(store.settings())
                    .isEqualTo(new Settings(
                            true, false, 1200, 800, Mode.Kind.MAKE, List.of(Path.of("/games/one.mastermind"))));
            assertThat(store.results())
                    .containsExactly(
                            result(1, true), new Result(-5, new Board(4, 10, false), Maker.EVASIVE, false, 14, true));
        }
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings.txt", "statistics.txt", "desk-1/assist.mastermind"})
    void aDamagedFileIsKeptAsideAndReported(String name) throws IOException {
        try (Store store = open()) {
            changeEverything(store);
        }
        List<String> damaged = List.of(Texts.read(home.resolve(name)).replaceFirst("(?s).{11}$", ""), "\0\0\0");
        for (String text : damaged) {
            Files.writeString(home.resolve(name), text);
            try (Store store = open()) {
                changeEverything(store);
            }
        }
        assertThat(problems).map(StoreProblem::kind).containsOnly(StoreProblem.Kind.DAMAGED);
        assertThat(problems).map(problem -> Texts.read(problem.file())).isEqualTo(damaged);
    }

    @ParameterizedTest
    @CsvSource({
        "settings.txt, mastermind-settings",
        "statistics.txt, mastermind-statistics",
        "desk-1/assist.mastermind, mastermind"
    })
    void aFileFromANewerVersionIsLeftAlone(String name, String format) throws IOException {
        Files.createDirectories(home.resolve("desk-1"));
        Files.writeString(home.resolve(name), format + ": 2\nsomething new");
        try (Store store = open()) {
            changeEverything(store);
            changeEverything(store);
        }
        assertThat(home.resolve(name)).hasContent(format + ": 2\nsomething new");
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.NEWER_VERSION);
    }

    /** Permissions do not stop root, so a file stands where the folder should be. */
    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceAndPlayGoesOn() throws IOException {
        try (Store store = new Store(Files.createFile(home.resolve("file")).resolve("folder"), problems::add)) {
            changeEverything(store);
            changeEverything(store);

            assertThat(store.results()).containsExactly(result(1, true));
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.CANNOT_WRITE);
    }

    @Test
    void aFullDiskLeavesTheOldFileWhole() throws IOException {
        assumeTrue(Files.exists(Path.of("/dev/full")), "Only Linux has a device that is always full");
        try (Store store = open()) {
            store.keep(GAME);
            for (int attempt = 0; attempt < 2; attempt++) {
                Files.createSymbolicLink(
                        home.resolve("desk-1/.assist.mastermind."
                                + ProcessHandle.current().pid() + ".tmp"),
                        Path.of("/dev/full"));
                store.keep(OTHER);
            }
            assertThat(store.game(Mode.Kind.ASSIST)).contains(GAME);
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.CANNOT_WRITE);
    }

    /** A kill leaves what a reader would see at that moment. */
    @Test
    void atEveryMomentOfAWriteTheFileIsTheOldOrTheNew() throws Exception {
        Path file = home.resolve("file");
        List<String> versions = List.of("a".repeat(200_000), "b".repeat(300_000));
        AtomicFile.write(file, versions.get(0));
        FutureTask<Void> writer = new FutureTask<>(() -> {
            for (int write = 0; write < 60; write++) {
                AtomicFile.write(file, versions.get(write % 2));
            }
            return null;
        });
        new Thread(writer).start();
        do {
            assertThat(versions.contains(Texts.read(file))).isTrue();
        } while (!writer.isDone());
        writer.get();
    }

    @Test
    void twoWindowsKeepTheirOwnGamesAndShareTheRest() throws IOException {
        try (Store first = open();
                Store second = open()) {
            changeEverything(first);
            second.keep(OTHER);
            second.change(settings -> settings.withMotion(false));
            second.record(result(2, false));
            first.record(result(3, true));
        }
        try (Store first = open();
                Store second = open()) {
            assertThat(first.game(Mode.Kind.ASSIST)).contains(GAME);
            assertThat(second.game(Mode.Kind.ASSIST)).contains(OTHER);
            assertThat(first.settings())
                    .isEqualTo(Settings.DEFAULT.withDark(true).withMotion(false));
            assertThat(second.results()).map(Result::id).containsExactly(1L, 2L, 3L);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, '', /u/.local/share/mastermind",
        "Linux, XDG_DATA_HOME, /v/mastermind",
        "Mac OS X, '', /u/Library/Application Support/Master-Mind",
        "Windows 11, APPDATA, /v/Master-Mind",
        "Windows 11, MASTERMIND_HOME, /v"
    })
    void theFolderIsThePlatformsUsualOne(String system, String variable, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, "/v"), system, Path.of("/u")))
                .isEqualTo(expected);
    }
}
