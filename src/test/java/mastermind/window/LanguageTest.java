package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import mastermind.game.Daily;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.testing.Results;
import mastermind.wording.Language;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests type, paste, share and store in the window's other languages. */
class LanguageTest extends Driver {
    @AfterEach
    void speakEnglish() {
        Language.ENGLISH.use();
    }

    @ParameterizedTest
    @CsvSource({
        "de, rot rot grün Gelb 1 schwarz 1 weiß / blau grün weiß gelb 0 schwarze 2 weiße",
        "es, rojo rojo verde Amarillo 1 negra 1 blanca / azul verde blanco amarillo 0 negras 2 blancas",
        "es, 'rojo, rojo, verde y amarillo: 1 negra y 1 blanca / azul, verde, blanco y amarillo: 2 blancas'",
        "zh, 红红绿黄 1黑1白 / 蓝色 绿色 白色 黄色 0黑 2白",
        "zh, 红色、红色、绿色、黄色，1黑1白 / 蓝色、绿色、白色、黄色，0黑2白",
        "zh, 第一次：红红绿黄 1黑1白 / 第二次：蓝绿白黄 0黑2白"
    })
    void coloursArePastedByTheirNamesAndStoredInEnglish(String code, String rows) {
        Language.of(code).use();
        paste(rows.replace(" / ", "\n"));
        press("import.accept", "menu.copy");

        assertThat(clipboard).contains("red red green yellow | 1 1", "blue green white yellow | 0 2");
    }

    @ParameterizedTest
    @CsvSource({"zh, 红红绿黄, 一黑两白", "de, rot rot grün gelb, 1 schwarz sowie 2 weiß"})
    void aScoreInOtherWordsIsAskedAboutAsItWasWritten(String code, String guess, String score) {
        Language.of(code).use();
        paste(guess + " " + score);

        assertThat(page()).contains(score).doesNotContain("black");
    }

    @Test
    void theRowsChangeTheirLanguageAtOnce() {
        load("colours: 6 / 1122 1 0");
        assertThat(row(0).meaning()).containsExactly("1 in place");

        Language.of("es").use();
        assertThat(row(0).meaning()).containsExactly("1 en su lugar");
    }

    @Test
    void aUsualSetIsTypedInGermanAndOpensInChinese() throws IOException {
        goTo(Mode.ASSIST);
        custom("pegs: 4 / colours: 6");
        Language.of("de").use();
        press(Words.text("set.title.six"));
        play("rot gelb grün weiß 1 0");
        Language.of("zh").use();
        restart();
        press("menu.copy");

        assertThat(clipboard).contains("1 4 2 6 | 1 0");
        assertThat(isTicked(Words.text("set.title.six"))).isTrue();
        assertThat(row(0).spokenText()).contains("红色、黄色、绿色、白色");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "zh"})
    void aFriendsResultOpensUnderAnotherLanguage(String code) {
        Daily daily = new Daily(Daily.Kind.CODE, LocalDate.now(clock).minusDays(9));
        Result result = Results.ofGame(daily.id(), daily.game().rules(), Maker.HONEST, true, 7, false);
        Language.of(code).use();
        String message = ProgressWords.result(result, Optional.of(daily.game()), false, 0);
        String outcome = ProgressWords.howItWent(result, daily.game().rules().tries());
        Language.ENGLISH.use();

        paste(message.replace('\n', ' '));
        play(secret(daily));

        assertThat(said("rival")).endsWith(outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"１２３４", "&é\"'", "ž+ěšč"})
    void digitsOfOtherKeyboardsPlacePegs(String keys) {
        custom(Maker.HONEST, "pegs: 4 / colours: 6");
        type(keys.substring(0, keys.length() - 4));
        press("menu.clear");
        type(keys.substring(keys.length() - 4));

        assertThat(typed()).isEqualTo("1234");
    }

    @Test
    void aHyphenBetweenDigitsIsNoSix() {
        custom(Maker.HONEST, "pegs: 4 / colours: 6");
        type("1-2-3-4");

        assertThat(typed()).isEqualTo("1234");
    }

    @Test
    void aChineseHintHasNoSpaceBetweenItsSentences() {
        load("colours: 6 / 1122 0 0");
        Language.of("zh").use();
        press("advice.explain", "hint.show");

        assertThat(card("hint").body().get(0).label()).containsPattern("。.").doesNotContain(" ", ",", ".");
    }
}
