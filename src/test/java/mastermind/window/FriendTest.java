package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import mastermind.game.Daily;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Strength;
import mastermind.notation.save.SaveWriter;
import mastermind.window.parts.Face;
import mastermind.wording.Words;
import org.junit.jupiter.api.Test;

class FriendTest extends Driver {
    private static final String ODD_NAME = "O'{0} [peg] #=,é";

    private void startMatch(Optional<Strength> computer, boolean hints) {
        click("New match…", "2");
        fill("First player", ODD_NAME);
        fill("Second player", "Bo");
        computer.ifPresent(strength -> click(Words.of("opponent", strength)));
        press(hints ? "Allowed" : "Not allowed", "Start");
    }

    private void sendOwnCode(String code) {
        click("Challenge with my own code…");
        fill("Your code", code);
        click("Copy the challenge");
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
                .containsExactly(ODD_NAME + " gets 2 points", "Bo broke the code in 2 guesses.");
        pressMain();
        play("444", "111");
        restart();
        assertThat(title()).isEqualTo(ODD_NAME + ": row 2 of 7");
        assertThat(offers("Hint")).isFalse();
        confirm("Give up");

        assertThat(title()).isEqualTo("Bo wins the match");
        assertThat(said("score")).endsWith(ODD_NAME + " 2  2 Bo  8 8");
        click("review-game");
        settle();
        assertThat(rows()).containsExactly("111 1 0", "123 3 0");
        assertThat(cards()).contains("score", "review");
        assertThat(store.progress().all()).isEmpty();
        pressMain();
        assertThat(title()).isEqualTo("Bo, enter a secret");
    }

    @Test
    void undoNeverShowsASecretOrTakesBackARow() {
        startMatch(Optional.empty(), true);
        play("123");
        assertThat(offers("Undo")).isFalse();
        assertThat(title()).isEqualTo("Bo: row 1 of 7");
        play("111");
        type("2");
        while (offers("Undo")) {
            click("Undo");
        }

        assertThat(rows()).hasSize(1);
        assertThat(typed()).isEqualTo("___");
        assertThat(offers("Hint")).isTrue();
        assertThat(offers("Challenge a friend")).isFalse();
    }

    @Test
    void theComputerTakesItsTurnsAndAnotherGameLeavesTheMatchAlone() {
        startMatch(Optional.of(Strength.GENTLE), false);
        play("112");
        assertThat(detail()).isEqualTo("Computer broke the code in 2 guesses.");
        assertThat(cards()).doesNotContain("review");
        click("New game");
        assertThat(remark()).startsWith("The match is kept.");
        press("Back to the match");
        pressMain();
        play(secret(store.game(GameKey.MATCH).orElseThrow().game().origin()));

        assertThat(title()).isEqualTo(ODD_NAME + " wins the match");
    }

    @Test
    void aChallengeIsNoHelpAndPracticeTheSecondTime() throws IOException {
        sendOwnCode("312");
        String message = clipboard;
        becomeTheFriend();
        paste(message);
        play("312");
        paste(message);
        assertThat(remark()).contains("for practice");
        play("111");
        restart();
        play("312");

        assertThat(store.progress().all())
                .singleElement()
                .matches(result -> result.won() && !result.aided() && result.guesses() == 1);
    }

    @Test
    void aResultIsAnInvitationAndEachSeesTheOthersBesideTheirOwn() throws IOException {
        String secret = startBreak(Maker.HONEST);
        play(miss(secret), secret);
        click("Share");
        click("New game");
        Path own = home;
        becomeTheFriend();
        paste("ha!\n" + clipboard + "beat that");
        assertThat(cards()).doesNotContain("rival");
        restart();
        play(secret);
        assertThat(said("rival")).isEqualTo("You Your friend 1/7, without help 2/7, without help");
        click("Share");
        close();
        home = own;
        open();
        paste(clipboard);

        assertThat(page()).matches("3 pegs.* You Your friend 2/7, without help 1/7, without help");
        assertThat(rows()).isEmpty();
    }

    @Test
    void aFriendsDailyOpensAsTheDaily() throws IOException {
        Daily daily = new Daily(Daily.Kind.CODE, LocalDate.now(clock));
        startDaily(daily);
        play(secret(daily));
        click("Share");
        becomeTheFriend();
        paste(clipboard);
        play(secret(daily));

        assertThat(store.progress().hasFinished(daily)).isTrue();
        assertThat(said("rival")).endsWith("1/10, without help 1/10, without help");
    }

    @Test
    void aDamagedChallengeSaysSoAndReplacesNothing() {
        play(miss(startBreak(Maker.HONEST)));
        click("Challenge a friend");
        paste(clipboard.substring(0, clipboard.length() - 3));

        assertThat(problems()).singleElement().asString().contains("typo or is cut short");
        assertThat(rows()).hasSize(1);
    }

    @Test
    void aFriendsResultOfMyOwnCodeIsShownAndOpensNoGame() throws IOException {
        sendOwnCode("312");
        Path own = home;
        becomeTheFriend();
        paste(clipboard);
        play("111", "312");
        click("Share");
        close();
        home = own;
        open();
        String before = title();

        paste(clipboard);

        assertThat(page()).isEqualTo("Your friend played your code You Your friend 3 1 2 2/7, without help");
        press("Close");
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
        assertThat(remark()).contains("earlier in this match");
    }

    @Test
    void aNameThatIsTooLongIsRefusedAndNotCut() {
        click("New match…");
        fill("First player", "n".repeat(21));

        assertThat(page()).contains("at most 20");
        assertThat(offers("Start")).isFalse();
    }

    @Test
    void theBreakerOfAMatchIsToldWhatIsNeeded() {
        press("New match…", "games-0", "Start");
        play("123", "111", "222", "333", "123");
        press("Next game");
        play("123");

        assertThat(detail()).isEqualTo("Break it by row 3 to win.");
        play("111", "222", "333");
        assertThat(detail()).isEqualTo("Break it now to be level.");
    }
}
