package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Daily;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Strength;
import mastermind.notation.save.SaveWriter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.presenter.state.Face;
import org.junit.jupiter.api.Test;

class FriendTest extends PresenterFixture {
    private static final String ODD_NAME = "O'{0} [peg] #=,é";

    private void startMatch(Optional<Strength> computer, boolean hints) {
        app.match.start(new MatchPresenter.Terms(ODD_NAME, "Bo", computer, 2, hints, Optional.empty()));
        background.finishAll();
    }

    private void paste(String message) {
        app.imports.paste(message);
        background.finishAll();
    }

    private void becomeTheFriend() throws IOException {
        close();
        home = home.resolve("friend");
        open();
    }

    @Test
    void aMatchIsScoredAsInTheBoxedGameAndSurvivesARestart() throws IOException {
        startMatch(Optional.empty(), false);
        assertThat(title()).isEqualTo(ODD_NAME + ", enter a secret");
        type("12");
        assertThat(entry().pegs()).containsExactly(Face.HIDDEN, Face.HIDDEN, Face.EMPTY);
        play("123", "111", "123");
        assertThat(List.of(title(), detail()))
                .containsExactly("Bo broke it in 2", "The maker gets 2 points. " + ODD_NAME + ": 2, Bo: 0.");
        perform(VerdictState.Command.NEW_GAME);
        play("444", "111");
        close();
        open();
        assertThat(title()).isEqualTo(ODD_NAME + ": row 2 of 7");
        assertThat(app.verdict.state.get().commands()).containsExactly(VerdictState.Command.GIVE_UP);
        perform(VerdictState.Command.GIVE_UP);

        assertThat(title()).isEqualTo("Bo wins the match");
        assertThat(app.match.score.get().orElseThrow().totals()).containsExactly("2", "8");
        app.match.review(0);
        background.finishAll();
        assertThat(rows()).containsExactly("111 1 0", "123 3 0");
        assertThat(app.review.state.get()).isPresent();
        assertThat(store.progress().all()).isEmpty();
        perform(VerdictState.Command.NEW_GAME);
        assertThat(title()).isEqualTo("Bo, enter a secret");
    }

    @Test
    void undoNeverShowsASecretOrTakesBackARow() {
        startMatch(Optional.empty(), true);
        play("123");
        app.setup.undo();
        assertThat(title()).isEqualTo("Bo: row 1 of 7");
        play("111");
        type("2");
        IntStream.range(0, 5).forEach(press -> app.setup.undo());

        assertThat(rows()).hasSize(1);
        assertThat(labels(entry().pegs())).isEqualTo("___");
        assertThat(app.verdict.state.get().commands()).contains(VerdictState.Command.HINT);
        assertThat(app.challenges.sendable.get()).isFalse();
    }

    @Test
    void theComputerTakesItsTurnsAndAnotherGameLeavesTheMatchAlone() {
        startMatch(Optional.of(Strength.GENTLE), false);
        play("112");
        assertThat(title()).isEqualTo("Computer broke it in 2");
        app.setup.newGame();
        assertThat(app.notices.remark.get()).startsWith("The match is kept, under Game > Matches and challenges.");
        assertThat(app.match.canGoBack()).isTrue();
        app.match.goBack();
        perform(VerdictState.Command.NEW_GAME);
        play(secret(store.game(GameKey.MATCH).orElseThrow().game().origin()));

        assertThat(title()).isEqualTo(ODD_NAME + " wins the match");
    }

    @Test
    void aChallengeIsNoHelpAndPracticeTheSecondTime() throws IOException {
        app.challenges.copyOwn("312");
        String message = clipboard;
        becomeTheFriend();
        paste(message);
        play("312");
        paste(message);
        assertThat(app.notices.remark.get()).contains("for practice");
        play("111");
        close();
        open();
        play("312");

        assertThat(store.progress().all())
                .singleElement()
                .matches(result -> result.won() && !result.aided() && result.guesses() == 1);
    }

    @Test
    void aResultIsAnInvitationAndEachSeesTheOthersBesideTheirOwn() throws IOException {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret), secret);
        app.result.copy();
        app.setup.newGame();
        Path own = home;
        becomeTheFriend();
        paste("ha!\n" + clipboard + "beat that");
        assertThat(detail()).doesNotContain("2/7");
        close();
        open();
        play(secret);
        assertThat(detail()).endsWith("You: 1/7, without help. Your friend: 2/7, without help.");
        app.result.copy();
        close();
        home = own;
        open();
        paste(clipboard);

        assertThat(app.notices.remark.get())
                .matches("3 pegs.*\\. You: 2/7, without help. Your friend: 1/7, without help.");
        assertThat(rows()).isEmpty();
    }

    @Test
    void aFriendsDailyOpensAsTheDaily() throws IOException {
        Daily daily = new Daily(Daily.Kind.CODE, LocalDate.now(clock));
        app.daily.play(daily);
        play(secret(daily));
        app.result.copy();
        becomeTheFriend();
        paste(clipboard);
        play(secret(daily));

        assertThat(store.progress().hasFinished(daily)).isTrue();
        assertThat(detail()).endsWith("Your friend: 1/10, without help.");
    }

    @Test
    void aDamagedChallengeSaysSoAndReplacesNothing() {
        play(miss(startBreak(Maker.HONEST)));
        app.challenges.copy();
        paste(clipboard.substring(0, clipboard.length() - 3));

        assertThat(app.notices.problems.get()).singleElement().asString().contains("typo or is cut short");
        assertThat(rows()).hasSize(1);
    }

    @Test
    void aFriendsResultOfMyOwnCodeIsShownAndOpensNoGame() throws IOException {
        app.challenges.copyOwn("312");
        Path own = home;
        becomeTheFriend();
        paste(clipboard);
        play("111", "312");
        app.result.copy();
        close();
        home = own;
        open();
        String before = title();

        paste(clipboard);

        assertThat(app.notices.remark.get()).isEqualTo("Your friend played your code 3 1 2: 2/7, without help.");
        assertThat(title()).isEqualTo(before);
    }

    @Test
    void anEarlierSaveOfAMatchTakesBackNoRow() {
        startMatch(Optional.empty(), false);
        play("123", "111");
        String earlier = SaveWriter.write(store.game(GameKey.MATCH).orElseThrow());
        play("222");

        paste(earlier);

        assertThat(rows()).hasSize(2);
        assertThat(app.notices.remark.get()).contains("earlier in this match");
    }

    @Test
    void aNameThatIsTooLongIsRefusedAndNotCut() {
        assertThat(new MatchPresenter.Terms("n".repeat(21), "Bo", Optional.empty(), 2, false, Optional.empty())
                        .problem())
                .contains("at most 20");
    }
}
