package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.window.setup.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest extends Driver {
    @Test
    void aGameIsRecordedOnceAtItsFirstEnding() {
        String secret = startBreak(Maker.HONEST);
        confirm("Give up");
        click("Undo");
        play(secret);

        assertThat(store.progress().games()).singleElement().matches(result -> !result.won() && !result.aided());
    }

    @Test
    void onlyAGameLeftAfterAGuessIsRecordedAndSwitchingModeLeavesNothing() {
        startBreak(Maker.HONEST);
        play(miss(startBreak(Maker.HONEST)));
        goTo(Mode.ASSIST);
        goTo(Mode.BREAK);
        assertThat(store.progress().games()).isEmpty();

        click("New game");
        click("Undo");

        assertThat(rows()).hasSize(1);
        assertThat(store.progress().games()).singleElement().matches(result -> !result.finished());
    }

    @Test
    void aGameThatIsLeftIsShownApartUntilItEnds(@TempDir Path files) {
        play(startBreak(Maker.HONEST));
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        String file = files.resolve("left.mastermind").toString();
        saveAs(file);

        click("New game");
        assertThat(remark()).contains("counts as unfinished");
        assertThat(statistics()).contains("1 game 1 win", "1 unfinished");
        play(secret());

        openFile(file);
        play(secret);
        assertThat(statistics()).contains("3 wins in a row");
        assertThat(store.progress().games()).hasSize(3).allMatch(result -> result.won() && !result.aided());
    }

    @Test
    void thePlayerIsToldWhenAWinDoesNotCount() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        confirm("Give up");
        click("Undo");
        click("New game");
        assertThat(remark()).startsWith("Undo brings");
        click("Undo");

        play(secret);

        assertThat(detail()).contains("This replay does not count.");
    }

    @Test
    void theLossOfAGameThatEndsJustBeforeExitIsWorkedOutAtTheNextStart() throws IOException {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        submit(secret);
        click("New game");
        restart();
        settle();

        assertThat(store.progress().games().get(0).lost().orElseThrow()).isGreaterThan(1);
        assertThat(store.progress().games())
                .singleElement()
                .matches(result -> result.ungraded().isEmpty());
    }

    @Test
    void pastedPuzzlesWithBlacksAloneEachHaveTheirOwnRecord() {
        for (String rows : List.of("11 1 / 13 1 / 23 0", "22 1 / 23 1 / 13 0")) {
            paste(("colours: 3 / feedback: black / 33 0 / " + rows).replace(" / ", "\n"));
            click("Play as a puzzle");
            settle();
            play(secret(Mode.PUZZLE));
        }

        assertThat(store.progress().puzzles()).hasSize(2).allMatch(result -> result.won() && !result.aided());
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "hint", "undo", "seed", "limit"})
    void helpOfAnyKindIsCountedApartEvenAfterARestart(String help) throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        switch (help) {
            case "hint" -> press("Hint");
            case "undo" -> click("Undo");
            case "seed" -> custom(Maker.HONEST, "pegs: 3 / colours: 4 / seed: 77");
            case "limit" -> custom(Maker.HONEST, "pegs: 3 / colours: 4 / tries: 30");
            default -> {}
        }
        restart();
        play(secret());

        assertThat(statistics().contains("1 (1 with help)")).isEqualTo(!help.equals("nothing"));
    }

    @Test
    void choosingWhatIsAlreadyChosenKeepsTheGame() {
        startBreak(Maker.HONEST);
        choose(Preset.SUPER);
        submit("11111");
        choose(Maker.HONEST);
        choose(Preset.SUPER);

        assertThat(rows()).hasSize(1);
        assertThat(store.progress().games()).isEmpty();
    }

    /** A longer code from the same seed starts with the shorter one. */
    @ParameterizedTest
    @ValueSource(strings = {"3", "4"})
    void aGameWhoseSeedWasReplayedIsCountedApart(String pegs) {
        startBreak(Maker.HONEST);
        click("Copy the seed");
        custom("pegs: " + pegs + " / colours: 4 / seed: " + clipboard);
        confirm("Give up");
        String seen = shield().substring(0, 3);
        click("Undo");
        click("Undo");
        play(seen);

        assertThat(store.progress().games())
                .filteredOn(Result::won)
                .singleElement()
                .matches(Result::aided);
    }

    @Test
    void theyOpenWithTotalsAndAreNarrowedByMaker() {
        play(startBreak(Maker.HONEST));
        startBreak(Maker.EVASIVE);
        play("111");
        confirm("Give up");
        assertThat(statistics()).contains("2 games 1 win 1.0 guesses to a win 0 wins in a row");
        assertThat(statistics("Evasive maker")).contains("1 game 0 wins");
    }

    @Test
    void theLossIsRecordedThoughTheNextGameStartsAtOnce() {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret));
        repeat(miss(secret));
        submit(secret);
        click("New game");
        settle();

        assertThat(store.progress().games())
                .singleElement()
                .matches(result -> result.lost().orElseThrow() > 1);
    }

    private String statistics(String... choices) {
        click("Statistics");
        click(choices);
        String shown = page();
        click("Close");
        return shown;
    }
}
