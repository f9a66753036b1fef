package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.SaveWriter;
import mastermind.testing.Texts;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest extends Driver {
    private Daily today(Daily.Kind kind) {
        return new Daily(kind, LocalDate.now(clock));
    }

    private void start(String time) {
        clock.set(time);
        startDaily(new Daily(Daily.Kind.CODE, LocalDate.now(clock)));
    }

    private void win(String time) {
        start(time);
        submit(secret(today(Daily.Kind.CODE)));
    }

    private String today() {
        click("Today");
        return said("daily");
    }

    /** The present and the best, of the codes. */
    private String streaks() {
        return today().replaceAll(".* (\\d+) codes? in a row \\(best: (\\d+).*", "$1 $2");
    }

    private String mark(int day) {
        click("Today");
        Part.Button square = buttons()
                .filter(button -> button.id().equals("day-" + day))
                .findAny()
                .orElseThrow();
        return square.label() + square.style().substring("day".length());
    }

    @ParameterizedTest
    @CsvSource({"2026-12-26, 1132", "2026-12-27, 2641", "2027-01-01, 1345", "2028-02-29, 3633", "2040-07-15, 4465"})
    void theCodeOfADayIsFixedForGood(LocalDate day, String code) {
        assertThat(new Daily(Daily.Kind.CODE, day).game().maker().secret()).contains(Texts.code(code));
    }

    @Test
    void aGameThatRunsPastMidnightCountsForTheDayOnWhichItBegan() {
        start("2027-03-01T23:58Z");
        String secret = secret(today(Daily.Kind.CODE));
        clock.set("2027-03-02T00:03Z");
        submit(secret);
        assertThat(today()).startsWith("Daily code You have not played it yet.");
        win("2027-03-02T00:05Z");

        assertThat(streaks()).isEqualTo("2 2");
    }

    @Test
    void thePageTurnsAtMidnightAndWithTheTimeZone() {
        clock.set("2027-03-31T23:59Z");
        click("Today");
        assertThat(titleOf("daily")).isEqualTo("Today, 31 March");

        clock.set("2027-04-01T08:59+09:00");
        assertThat(List.of(titleOf("daily"), titleOf("calendar"))).containsExactly("Today, 1 April", "April 2027");
    }

    @Test
    void aFlightWestCountsNoDayTwiceAndLosesNone() {
        win("2027-03-01T20:00+09:00");
        win("2027-03-02T08:00+09:00");
        start("2027-03-01T16:00-08:00");

        assertThat(store.progress().games()).hasSize(2).noneMatch(Result::aided);
        assertThat(streaks()).isEqualTo("2 2");
    }

    @Test
    void aMissedDayEndsTheStreakAndIsLateIfPlayedAfterwards() throws IOException {
        win("2027-03-01T12:00Z");
        win("2027-03-02T12:00Z");
        clock.set("2027-03-03T12:00Z");
        assertThat(streaks()).isEqualTo("2 2");
        start("2027-03-03T12:00Z");
        win("2027-03-04T12:00Z");
        Daily missed = new Daily(Daily.Kind.CODE, LocalDate.of(2027, 3, 3));
        startDaily(missed);
        submit("1122");
        restart();
        startDaily(missed);
        submit(secret(missed));

        assertThat(streaks()).isEqualTo("1 2");
        assertThat(List.of(mark(2), mark(3), mark(5))).containsExactly("2✓ good", "3✓ warning", "5 neutral");
        assertThat(offers("5")).isFalse();
    }

    @Test
    void aLossShowsAsLostAndAClockThatIsSetBackCannotUndoIt() throws IOException {
        start("2027-03-01T12:00Z");
        confirm("Give up");
        win("2031-01-01T12:00Z");
        restart();
        start("2027-03-01T13:00Z");

        assertThat(title()).isEqualTo("Here is the code");
        assertThat(today()).startsWith("Daily code You did not solve it. Daily puzzle");
        assertThat(mark(1)).isEqualTo("1✗ bad");
        assertThat(store.progress().games()).map(Result::won).containsExactly(false, true);
    }

    @Test
    void theDailiesAndTheOrdinaryGamesReplaceNoneOfEachOther() throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        start("2027-03-01T12:00Z");
        submit("1122");
        submit("3344");
        startDaily(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        settle();
        notes().cycle(new Notes.Cell(0, 0));
        click("New game");
        goTo(Mode.BREAK);
        assertThat(rows()).hasSize(1);
        click("New game");
        restart();

        assertThat(today()).startsWith("Daily code It is under way. Daily puzzle It is under way.");
        start("2027-03-01T13:00Z");
        assertThat(screen().today()).isFalse();
        assertThat(rows()).hasSize(2);
        assertThat(offers("Copy the seed")).isFalse();
        assertThat(isTicked("Today")).isTrue();
        submit(secret(today(Daily.Kind.CODE)));
        assertThat(store.progress().resultOf(today(Daily.Kind.CODE)))
                .hasValueSatisfying(
                        result -> assertThat(result.won() && !result.aided()).isTrue());
    }

    @Test
    void aNewGameAfterADailyGoesBackToTheGameUnderWay() {
        play(miss(startBreak(Maker.HONEST)));
        List<String> underWay = rows();
        win("2027-03-01T12:00Z");
        press("New game");

        assertThat(rows()).isEqualTo(underWay);
    }

    @Test
    void aDailyThatAReleaseKeptAsTheGameOfItsModeGoesOn() throws IOException {
        goTo(Mode.BREAK);
        close();
        Game begun = today(Daily.Kind.CODE).game().guess(Texts.code("1122"));
        Files.writeString(
                home.resolve("desk-1/break.mastermind"),
                SaveWriter.write(new SavedGame(begun)).replace("mastermind: 3", "mastermind: 2"));
        open();
        assertThat(rows()).hasSize(1);
        goTo(Mode.BREAK);
        assertThat(rows()).isEmpty();
        restart();
        startDaily(new Daily(Daily.Kind.CODE, LocalDate.now(clock)));

        assertThat(rows()).hasSize(1);
    }

    @Test
    void theResultHasKeyPegsAndNoCode() {
        win("2027-02-28T12:00Z");
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret(today(Daily.Kind.CODE)));
        goTo(Mode.ASSIST);
        click("Today", "Share");

        assertThat(clipboard)
                .matches(
                        "Master-Mind · Daily code, 2027-03-01 · 2/10, without help\n[⚫⚪➖]{4}\n⚫⚫⚫⚫\n2 days in a row\nPlay it: MMC1-\\w+\n");
    }

    @Test
    void aReplayIsNotPassedOffAsTheResult() {
        start("2027-03-01T12:00Z");
        submit("1122");
        submit(secret(today(Daily.Kind.CODE)));
        act(RowsPresenter.Action.RETRY, 0);
        submit(secret(today(Daily.Kind.CODE)));
        click("Share");

        assertThat(clipboard).contains("1/10, in a replay that does not count");
        assertThat(mark(1)).isEqualTo("1✓ good");
    }

    @Test
    void aPuzzlesResultHasItsTriesAndItsHelpAndNoneOfItsRows() throws IOException {
        startDaily(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        settle();
        press("Hint");
        play(rows().get(0).substring(0, 4));
        restart();
        startDaily(new Daily(Daily.Kind.PUZZLE, LocalDate.now(clock)));
        play(secret(today(Daily.Kind.PUZZLE)));
        click("Share");

        assertThat(detail()).startsWith("You had help.");
        assertThat(clipboard)
                .matches("Master-Mind · Daily puzzle, 2027-03-01 · solved, with help\nPlay it: MMC1-\\w+\n");
        assertThat(mark(1)).isEqualTo("1◆ good");
    }

    @Test
    void undoAsksFirstAndTheEndingLeadsOnAndAStreakOpensToday() throws IOException {
        Daily daily = new Daily(Daily.Kind.CODE, LocalDate.now(clock));
        startDaily(daily);
        play(secret(daily).equals("1111") ? "2222" : "1111");
        press("Undo");
        assertThat(page()).contains("counts as help");
        press("Keep playing");
        play(secret(daily));

        assertThat(title()).isEqualTo("Solved in 2. You beat the computer!");
        assertThat(detail()).contains("1 day in a row", "accuracy", "2.0 your average");
        assertThat(button("Now the day’s puzzle").style()).isEqualTo(Part.Button.MAIN);
        restart();
        assertThat(screen().today()).isFalse();
        clock.set(daily.day().plusDays(1) + "T12:00Z");
        restart();
        settle();
        assertThat(screen().today()).isTrue();
    }
}
