package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.rules.Rules;
import mastermind.testing.Results;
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
        return Results.ofGame(id, Rules.CLASSIC, Maker.HONEST, won, 5, false);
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
            assertThat(store.game(Mode.ASSIST)).contains(GAME);
            assertThat(store.settings())
                    .isEqualTo(Settings.DEFAULT.withDark(true).withRecent(awkward));
            assertThat(store.progress().games()).containsExactly(result(1, true));
        }
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings.txt", "statistics.txt", "desk-1/assist.mastermind"})
    void aDamagedFileIsKeptAsideAndReported(String name) throws IOException {
        try (Store store = open()) {
            changeEverything(store);
        }
        List<String> damaged = List.of(Texts.read(home.resolve(name)).substring(0, 15), "\0\0\0");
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
        Files.writeString(home.resolve(name), format + ": 99\nsomething new");
        try (Store store = open()) {
            changeEverything(store);
            changeEverything(store);
        }
        assertThat(home.resolve(name)).hasContent(format + ": 99\nsomething new");
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.NEWER_VERSION);
    }

    /** Permissions do not stop root, so a file stands where the folder should be. */
    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceAndPlayGoesOn() throws IOException {
        try (Store store = new Store(Files.createFile(home.resolve("file")).resolve("folder"), problems::add)) {
            changeEverything(store);
            changeEverything(store);

            assertThat(store.progress().games()).containsExactly(result(1, true));
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.CANNOT_WRITE);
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
            assertThat(first.game(Mode.ASSIST)).contains(GAME);
            assertThat(second.game(Mode.ASSIST)).contains(OTHER);
            assertThat(first.settings())
                    .isEqualTo(Settings.DEFAULT.withDark(true).withMotion(false));
            assertThat(second.progress().games()).map(Result::id).containsExactly(1L, 2L, 3L);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,4,6,true,honest,true,5,false,whole,,tr,,true,standard,false,,false",
                "2,4,6,true,honest,true,5,false,whole,,true,1 1 9 9 | 1 0,true,standard,false,,false",
                "2,4,6,true,honest,true,5,false,whole,,true,,true,sideways,false,,false",
                "2,9,9,true,honest,true,5,false,whole,,true,,true,anywhere,false,,false",
                "2,4,6,tr",
                "2,\"4,6",
                "2,4,0,true,honest,true,5,false,whole,,true,,true,standard,false,,false",
                "2,4,6,true,honest,true,5,false,whole,,true,,true,standard,false,,false,1",
                "\0\0"
            })
    void aBadRowOfTheStatisticsCostsOnlyItself(String bad) throws IOException {
        Path file = home.resolve("statistics.txt");
        try (Store store = open()) {
            store.record(result(1, true));
        }
        String damaged = Texts.read(file) + bad
                + "\n3,4,6,true,honest,false,5,false,whole,,true,,true,standard,false,,false\n" + bad;
        Files.writeString(file, damaged);
        for (long id : new long[] {4, 5}) {
            try (Store store = open()) {
                store.progress().games();
                store.record(result(id, true));
            }
        }

        try (Store store = open()) {
            assertThat(store.progress().games()).map(Result::id).containsExactly(1L, 3L, 4L, 5L);
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.PARTLY_DAMAGED);
        assertThat(problems.get(0).file()).hasContent(damaged);
    }

    @ParameterizedTest
    @ValueSource(strings = {"width=wide", "width=99999999999", "mode=chess", "motion=", "recent.0=\\u12"})
    void aBadSettingCostsOnlyItself(String bad) throws IOException {
        Files.writeString(
                home.resolve("settings.txt"), "mastermind-settings: 1\n" + bad + "\nrecent.1=/a\ntheme=dark\n");

        try (Store store = open()) {
            assertThat(store.settings().recent()).containsExactly("/a");
            assertThat(store.settings())
                    .usingRecursiveComparison()
                    .ignoringFields("recent")
                    .isEqualTo(Settings.DEFAULT.withDark(true));
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.PARTLY_DAMAGED);
    }

    @Test
    void whatAFullDiskRefusedIsStoredAtExitOnceThereIsRoom() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(64)
                .setMaxSize(6400)
                .build())) {
            Path folder = disk.getPath("/data");
            try (Store store = new Store(folder, problems::add)) {
                store.keep(OTHER);
                Path filler = Files.createFile(disk.getPath("/filler"));
                assertThatThrownBy(() -> {
                            while (true) {
                                Files.write(filler, new byte[64], StandardOpenOption.APPEND);
                            }
                        })
                        .isInstanceOf(IOException.class);
                changeEverything(store);
                assertThat(store.game(Mode.ASSIST)).contains(OTHER);
                Files.delete(filler);
            }

            try (Store store = new Store(folder, problems::add)) {
                assertThat(store.game(Mode.ASSIST)).contains(GAME);
                assertThat(store.settings().dark()).isTrue();
                assertThat(store.progress().games()).containsExactly(result(1, true));
            }
        }
        assertThat(problems).map(StoreProblem::kind).containsExactly(StoreProblem.Kind.CANNOT_WRITE);
    }

    @Test
    void temporaryFilesOfProcessesThatHaveEndedAreRemoved() throws IOException {
        Files.createDirectories(home.resolve("desk-1"));
        Path ours = Files.createFile(TemporaryFiles.nameBeside(home.resolve("settings.txt")));
        String killed = ours.getFileName().toString().replaceFirst("\\d+\\.tmp", "999999999.tmp");
        for (String name : List.of(
                killed,
                ".settings.txt.999999999.tmp",
                "desk-1/.make.mastermind.999999999.tmp",
                ".other.999999999.tmp")) {
            Files.createFile(home.resolve(name));
        }
        try (Store store = open()) {
            store.keep(GAME);
        }

        assertThat(Texts.files(home, ".*\\.tmp")).containsExactlyInAnyOrder(ours, home.resolve(".other.999999999.tmp"));
    }
}
