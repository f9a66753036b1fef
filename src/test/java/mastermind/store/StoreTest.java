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
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mastermind.game.BreakMode;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.MakeMode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.NamedSet;
import mastermind.game.Notes;
import mastermind.game.PegLook;
import mastermind.game.Result;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Board;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.Score;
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

    private void copyFixtures(String folder) throws IOException {
        Path fixtures = Texts.RESOURCES.resolve(folder);
        Files.createDirectories(home.resolve("desk-1"));
        for (Path file : Texts.files(fixtures, ".*\\..*")) {
            Files.copy(file, home.resolve(fixtures.relativize(file).toString()));
        }
    }

    @Test
    void versionTwoOpensWhole() throws IOException {
        copyFixtures("stored/v2");
        NamedSet set = new NamedSet(
                "Our board",
                List.of(
                        new PegLook("light blue", 0x95b3ee),
                        new PegLook("red", 0xd3323a),
                        new PegLook("empty", PegLook.HOLE)),
                true);
        try (Store store = open()) {
            SavedGame saved = store.game(Mode.Kind.ASSIST).orElseThrow();
            assertThat(store.settings().pegSets()).containsExactly(set);
            assertThat(saved.game().pegSet()).isEqualTo(set.forColours(3));
            assertThat(saved.notes())
                    .isEqualTo(new Notes(
                            Map.of(
                                    new Notes.Cell(Notes.ANY_SLOT, 0),
                                    Notes.Mark.CROSSED,
                                    new Notes.Cell(1, 2),
                                    Notes.Mark.SURE),
                            Set.of(1),
                            Set.of()));
            SavedGame lying = store.game(Mode.Kind.BREAK).orElseThrow();
            assertThat(lying.game().mode().opponent()).contains(Maker.LIAR);
            assertThat(lying.notes().flagged()).containsExactly(new RowIndex(0));
            Game made = store.game(Mode.Kind.MAKE).orElseThrow().game();
            assertThat(made.clues()).isEqualTo(Texts.clues("colours: 4 / feedback: total / 112 2 / 334 ?"));
            assertThat(made.rows().get(0).firstSaid()).contains(FeedbackKind.TOTAL.of(new Score(1, 0)));
            assertThat(store.settings().makerMaySlip()).isTrue();
            assertThat(store.results())
                    .containsExactly(
                            new Result(7, new Board(4, 6, true, FeedbackKind.BLACK), Maker.LIAR, true, 8, false));
        }
        assertThat(problems).isEmpty();
    }

    /** These files stay for good: what a release has stored must open in every later one. */
    @Test
    void versionOneOpensWhole() throws IOException {
        copyFixtures("stored/v1");
        try (Store store = open()) {
            SavedGame breaking = store.game(Mode.Kind.BREAK).orElseThrow();
            assertThat(breaking.game().mode())
                    .isEqualTo(new BreakMode(Maker.SHADY, 2026, 12, Optional.of(Texts.code("3632")), -5));
            assertThat(breaking.game().ending()).contains(Ending.GAVE_UP);
            assertThat(breaking.aided()).isTrue();
            Game made = store.game(Mode.Kind.MAKE).orElseThrow().game();
            assertThat(made.mode()).isEqualTo(new MakeMode(Strength.STEADY));
            assertThat(made.unscored()).contains(Code.of(0, 4, 5, 6));
            assertThat(made.board()).isEqualTo(new Board(4, 10, false));
            SavedGame copied = store.game(Mode.Kind.ASSIST).orElseThrow();
            assertThat(copied.game().rows()).map(Row::setAside).containsExactly(false, true, false);
            assertThat(copied.game().pegSet().all()).containsExactly("red", "green", "blue");
            assertThat(copied.draft()).isEqualTo(new Draft(List.of(2, Draft.EMPTY), DraftKeys.of(Feedback.of(1, 0))));
            assertThat(store.settings())
                    .isEqualTo(new Settings(
                            true,
                            false,
                            1200,
                            800,
                            Mode.Kind.MAKE,
                            List.of("/games/one.mastermind"),
                            List.of(),
                            false));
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
        Files.writeString(home.resolve(name), format + ": 3\nsomething new");
        try (Store store = open()) {
            changeEverything(store);
            changeEverything(store);
        }
        assertThat(home.resolve(name)).hasContent(format + ": 3\nsomething new");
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
    @ValueSource(
            strings = {
                "2,4,6,true,honest,true,5,fa",
                "2,4,6,tr",
                "2,\"4,6",
                "2,4,0,true,honest,true,5,false",
                "2,4,6,true,honest,true,5,false,1",
                "\0\0"
            })
    void aBadRowOfTheStatisticsCostsOnlyItself(String bad) throws IOException {
        Path file = home.resolve("statistics.txt");
        try (Store store = open()) {
            store.record(result(1, true));
        }
        String damaged = Texts.read(file) + bad + "\n3,4,6,true,honest,false,5,false\n" + bad;
        Files.writeString(file, damaged);
        for (long id : new long[] {4, 5}) {
            try (Store store = open()) {
                store.results();
                store.record(result(id, true));
            }
        }

        try (Store store = open()) {
            assertThat(store.results()).map(Result::id).containsExactly(1L, 3L, 4L, 5L);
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
                assertThat(store.game(Mode.Kind.ASSIST)).contains(OTHER);
                Files.delete(filler);
            }

            try (Store store = new Store(folder, problems::add)) {
                assertThat(store.game(Mode.Kind.ASSIST)).contains(GAME);
                assertThat(store.settings().dark()).isTrue();
                assertThat(store.results()).containsExactly(result(1, true));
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
