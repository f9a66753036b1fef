package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import mastermind.game.Daily;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Origin;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.notation.save.SaveWriter;
import mastermind.puzzle.PuzzleGames;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.store.Store;
import mastermind.testing.Texts;
import mastermind.window.setup.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game is never lost or counted twice, however it is reached and whenever the program stops. */
class OneGameTest extends Driver {
    private Daily daily(int daysAhead) {
        return new Daily(Daily.Kind.CODE, LocalDate.now(clock).plusDays(daysAhead));
    }

    private Result recordOf(Daily daily) {
        return store.progress().resultOf(daily).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, -20})
    void aWonDailyIsRecordedAtTheNextStartIfItsRecordWasLost(int bytesLeft) throws IOException {
        startDaily(daily(0));
        play("1122", secret(daily(0)));
        close();
        Path statistics = home.resolve("statistics.txt");
        byte[] whole = Files.readAllBytes(statistics);
        Files.write(statistics, Arrays.copyOf(whole, bytesLeft < 0 ? whole.length + 2 * bytesLeft : bytesLeft));
        open();
        click("Today");
        assertThat(said("daily")).contains("You won in 2 guesses. Daily puzzle", "1 code in a row");
        assertThat(store.progress().games()).hasSize(1);
    }

    @Test
    void aFinishedGameOfSomebodyElseIsNotCounted() throws IOException {
        load(SaveWriter.write(
                new SavedGame(daily(0).game().from(Origin.counted(7)).declare(Ending.GAVE_UP))));
        restart();

        assertThat(title()).isEqualTo("Here is the code");
        assertThat(store.progress().all()).isEmpty();
    }

    @Test
    void neitherAPegSetNorNewGameOnADailyReplacesTheGameInPlay() {
        play(miss(startBreak(Maker.HONEST)));
        List<String> underWay = rows();
        startDaily(daily(0));
        click("Hasbro’s eight");
        click("New game");

        assertThat(rows()).isEqualTo(underWay);
        assertThat(store.progress().all()).isEmpty();
    }

    @Test
    void aClickOnTheTickedBoardKeepsTheRows() {
        load("colours: 6 / 1122 1 0");
        choose(Preset.CLASSIC);

        assertThat(rows()).containsExactly("1122 1 0");
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "SUPER"})
    void aPresetEndsTheTriesOfACustomGame(Preset preset) {
        custom("pegs: 4 / colours: 6 / tries: 5");
        choose(preset);

        assertThat(store.game(Mode.ASSIST).orElseThrow().game().rules().tries()).isEmpty();
    }

    @Test
    void givingUpTheChallengeOfADailyGivesUpTheDaily() {
        load(Challenge.of(daily(0).game()).orElseThrow());
        confirm("Give up");

        assertThat(recordOf(daily(0)).outcome()).isEqualTo(Result.Outcome.LOST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Master-Mind · Daily code, 2027-03-02 · 3/10, without help / Play it: ", ""})
    void tomorrowsDailyFromAFriendIsThatDaily(String result) {
        load(result + Challenge.of(daily(1).game()).orElseThrow());
        play("1122", secret(daily(1)));
        clock.set("2027-03-02T12:00Z");
        startDaily(daily(0));

        assertThat(title()).startsWith("Solved in 2");
        assertThat(store.progress().games()).map(Result::id).containsExactly(daily(0).id());
    }

    private void playInASecondWindow(Daily daily, String guess) throws IOException {
        try (Store second = new Store(home, problem -> {})) {
            second.keep(new SavedGame(daily.game().guess(Texts.code(guess))));
        }
    }

    @Test
    void aDailyGoesOnFromTheRowsOfAnotherWindow() throws IOException {
        playInASecondWindow(daily(0), "1122");
        startDaily(daily(0));
        play(secret(daily(0)));

        assertThat(recordOf(daily(0))).matches(result -> result.guesses() == 2 && !result.aided());
    }

    @Test
    void rowsThatWereSeenOnlyInAnotherWindowCountAsHelp() throws IOException {
        startDaily(daily(0));
        playInASecondWindow(daily(0), "1122");
        play(secret(daily(0)));

        assertThat(recordOf(daily(0))).matches(result -> result.won() && result.aided());
    }

    @Test
    void aDailyPuzzleThatWasGivenUpAsAChallengeCountsAsHelped() {
        Daily puzzle = new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock));
        load(Challenge.of(PuzzleGames.made(puzzle.game(), Budget.unlimited())).orElseThrow());
        confirm("Give up");
        startDaily(puzzle);
        settle();
        play(secret(puzzle));

        assertThat(recordOf(puzzle)).matches(result -> result.won() && result.aided());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aMatchWhoseLastBytesAreCutOffGoesOn(int rows) throws IOException {
        click("New match…", "4 pegs, 6 colours", "Start");
        play("1234", "1234");
        pressMain();
        play("6543");
        List.of("1122", "3344").subList(0, rows).forEach(this::play);
        String score = said("score");
        close();
        Path file = home.resolve("desk-1/match.mastermind");
        String whole = Files.readString(file);

        for (int cut = 2; cut <= 20; cut++) {
            Files.writeString(file, whole.substring(0, whole.length() - cut));
            open();
            assertThat(said("score")).as("%d bytes cut", cut).isEqualTo(score);
            assertThat(rows()).hasSize(Math.max(0, rows - (cut + 13) / 14));
            close();
        }
        assertThat(home.resolve("desk-1/match.mastermind.damaged-1")).exists();
    }

    @Test
    void pastedRowsAreNotAddedPastTheTries() {
        load("colours: 6 / tries: 2 / 1122 1 0");
        paste("1344 0 1\n3526 1 2");
        click("Add to this game");

        assertThat(rows()).hasSize(1);
        assertThat(problems()).singleElement().asString().contains("only one try is left");
    }

    @Test
    void aFriendsTextIsNeverDrawnAsAPeg() {
        String result = "\uE000 \uD83D\uDC00";
        load(SaveWriter.write(new SavedGame(
                daily(0).game().declare(Ending.GAVE_UP), Draft.blank(Rules.CLASSIC), Notes.NONE, false, 0, result)));

        assertThat(said("rival")).endsWith(result);
    }
}
