package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import mastermind.game.ComputerMaker;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Match;
import mastermind.game.Mode;
import mastermind.game.NamedSet;
import mastermind.game.Notes;
import mastermind.game.Origin;
import mastermind.game.PegLook;
import mastermind.game.PersonMaker;
import mastermind.game.PuzzleSetter;
import mastermind.game.Result;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Repeats;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.testing.Results;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures stay for good: what a release has stored must open in every later one. */
class StoredVersionsTest {
    @TempDir
    Path home;

    private final List<StoreProblem> problems = new ArrayList<>();

    @Test
    void versionOneOpensWhole() throws IOException {
        copyFixtures("stored/v1");
        try (Store store = open()) {
            SavedGame breaking = store.game(Mode.BREAK).orElseThrow();
            assertThat(breaking.game().maker())
                    .isEqualTo(new ComputerMaker(Maker.SHADY, 2026, Optional.of(Texts.code("3632"))));
            assertThat(breaking.game().rules().tries()).hasValue(12);
            assertThat(breaking.game().origin()).isEqualTo(Origin.counted(-5));
            assertThat(breaking.game().ending()).contains(Ending.GAVE_UP);
            assertThat(breaking.aided()).isTrue();
            Game made = store.game(Mode.MAKE).orElseThrow().game();
            assertThat(made.maker()).isEqualTo(PersonMaker.UNKNOWN_SECRET);
            assertThat(made.guesser()).contains(Strength.STEADY);
            assertThat(made.unscored()).contains(Code.of(0, 4, 5, 6));
            assertThat(made.rules()).isEqualTo(new Rules(4, 10, false));
            SavedGame copied = store.game(Mode.ASSIST).orElseThrow();
            assertThat(copied.game().rows()).map(Row::setAside).containsExactly(false, true, false);
            assertThat(copied.game().pegSet().all()).containsExactly("red", "green", "blue");
            assertThat(copied.draft()).isEqualTo(new Draft(List.of(2, Draft.EMPTY), DraftKeys.of(Feedback.of(1, 0))));
            assertThat(store.settings())
                    .isEqualTo(new Settings(
                            true,
                            false,
                            1200,
                            800,
                            false,
                            Mode.MAKE,
                            List.of("/games/one.mastermind"),
                            List.of(),
                            false,
                            Set.of(),
                            Optional.empty(),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            ""));
            assertThat(store.progress().games())
                    .containsExactly(
                            result(1, true),
                            Results.ofGame(-5, new Rules(4, 10, false), Maker.EVASIVE, false, 14, true));
        }
        assertThat(problems).isEmpty();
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
            SavedGame saved = store.game(Mode.ASSIST).orElseThrow();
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
            SavedGame lying = store.game(Mode.BREAK).orElseThrow();
            assertThat(lying.game().opponent()).contains(Maker.LIAR);
            assertThat(lying.notes().flagged()).containsExactly(new RowIndex(0));
            Game made = store.game(Mode.MAKE).orElseThrow().game();
            assertThat(made.position()).isEqualTo(Texts.position("colours: 4 / feedback: total / 112 2 / 334 ?"));
            assertThat(made.rows().get(0).firstSaid()).contains(FeedbackKind.TOTAL.of(new Score(1, 0)));
            assertThat(store.settings().makerMaySlip()).isTrue();
            assertThat(store.progress().games())
                    .containsExactly(
                            Results.ofGame(7, new Rules(4, 6, true, FeedbackKind.BLACK), Maker.LIAR, true, 8, false));
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void puzzlesAndLossesOpenWhole() throws IOException {
        copyFixtures("stored/v2-puzzles");
        try (Store store = open()) {
            SavedGame puzzle = store.game(Mode.PUZZLE).orElseThrow();
            assertThat(puzzle.game().maker())
                    .isEqualTo(new PuzzleSetter(Optional.of(Level.EASY), Optional.of(Texts.code("6146"))));
            assertThat(puzzle.game().origin()).isEqualTo(Origin.counted(-1008231964255158112L));
            assertThat(puzzle.game().position()).isEqualTo(Texts.position("1145 2 0 / 1136 2 0 / 6163 2 1"));
            assertThat(puzzle.notes().marks()).isEqualTo(Map.of(new Notes.Cell(2, 0), Notes.Mark.CROSSED));
            assertThat(store.progress().puzzles())
                    .containsExactly(
                            Results.ofPuzzle(3, Rules.CLASSIC, Optional.of(Level.HARD), true, false),
                            Results.ofPuzzle(-4, new Rules(3, 10, false), Optional.empty(), false, true));
            assertThat(store.progress().games()).containsExactly(result(1, true).withLost(0.625), result(2, false));
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void unfinishedAndUngradedGamesOpenWhole() throws IOException {
        copyFixtures("stored/v3");

        try (Store store = open()) {
            assertThat(store.progress().all())
                    .map(Result::outcome)
                    .containsExactly(Result.Outcome.UNFINISHED, Result.Outcome.WON, Result.Outcome.UNFINISHED);
            assertThat(store.progress().games().get(1).ungraded())
                    .isEqualTo(Texts.position("1122 1 0 / 1345 4 0").rows());
            assertThat(store.progress().puzzles()).singleElement().matches(Result::aided);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void otherRulesMarksAndFactsOpenWhole() throws IOException {
        copyFixtures("stored/v4");
        Rules rules = new Rules(
                4,
                10,
                Repeats.GUESSES,
                Set.of(RuleOption.LEADING_ZERO),
                Scoring.ANYWHERE,
                FeedbackKind.SLOTS,
                OptionalInt.empty());

        try (Store store = open()) {
            SavedGame saved = store.game(Mode.ASSIST).orElseThrow();
            assertThat(saved.game().position())
                    .isEqualTo(
                            Texts.position(
                                    "colours: 0-9 / repeats: guesses / leading-zero: no / scoring: anywhere / feedback: slots / known: slot 3 is 4 5 / known: no 9 / 1123 WW.B"));
            assertThat(saved.draft().keys().marks()).hasToString(".B..");
            assertThat(store.game(GameKey.MATCH).flatMap(match -> Match.after(match.game())))
                    .hasValueSatisfying(match -> assertThat(List.of(match.names(), match.isOver()))
                            .containsExactly(List.of("Ann", "Bob"), true));
            assertThat(store.progress().rated())
                    .singleElement()
                    .matches(result -> result.late()
                            && result.guesses() == 2
                            && result.grading()
                                    .equals(Optional.of(new Grading(905, Set.of(Lesson.NO_KEYS, Lesson.LAST_SLOT)))));
            assertThat(store.settings().learnt()).containsExactlyInAnyOrder(Lesson.NO_KEYS, Lesson.TELL_THEM_APART);
            assertThat(store.progress().all())
                    .map(Result::rules)
                    .containsExactly(rules, rules.withScoring(Scoring.STANDARD));
        }
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stored/v1", "stored/v2", "stored/v2-puzzles", "stored/v3", "stored/v4", "stored/v5"})
    void aNewRecordLeavesTheOldOnesAsTheyWere(String folder) throws IOException {
        copyFixtures(folder);
        List<Result> old;
        try (Store store = open()) {
            old = store.progress().all();
            store.record(result(99, true));
            store.record(Results.ofPuzzle(98, Rules.CLASSIC, Optional.empty(), true, false));
        }

        try (Store store = open()) {
            assertThat(store.progress().all()).hasSize(old.size() + 2).containsSubsequence(old);
        }
    }

    private Store open() {
        return new Store(home, problems::add);
    }

    private static Result result(long id, boolean won) {
        return Results.ofGame(id, Rules.CLASSIC, Maker.HONEST, won, 5, false);
    }

    private void copyFixtures(String folder) throws IOException {
        Path fixtures = Texts.RESOURCES.resolve(folder);
        Files.createDirectories(home.resolve("desk-1"));
        for (Path file : Texts.files(fixtures, ".*\\..*")) {
            Files.copy(file, home.resolve(fixtures.relativize(file).toString()));
        }
    }

    @Test
    void settingsOfVersionFourOpenWithTheirAnswers() throws IOException {
        copyFixtures("stored/v4-answers");
        try (Store store = open()) {
            assertThat(store.settings().answers()).containsExactly("means: Rien n’est bon = 0 0");
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void hardModeAListAndACheckedRowOpenWhole() throws IOException {
        copyFixtures("stored/v5");

        try (Store store = open()) {
            assertThat(store.game(Mode.ASSIST).orElseThrow().game().position())
                    .isEqualTo(Texts.position(
                            "feedback: black / hard: yes / known: one of SPIES TIRES SKIES / checked: 1 / TIRES | 2"));
            assertThat(store.progress().all())
                    .map(result -> result.rules().isHard())
                    .containsExactly(true, false);
        }
        assertThat(problems).isEmpty();
    }
}
