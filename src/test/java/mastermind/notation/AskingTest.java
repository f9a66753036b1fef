package mastermind.notation;

import static mastermind.testing.Run.solve;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader must ask about, and what it must not. Lines are divided by " / ". */
class AskingTest {
    private static final String GAME = "1122 1 0 / 1344 0 1 / 3526 1 2";
    private static final String LOCK =
            "682 One number is correct and well placed / 614 One number is correct but wrongly placed / 206 Two numbers are correct but wrongly placed / 738 Nothing is correct";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-02",
                "02/01/2027",
                "1.2.2027",
                "2027/01/02 14:30",
                "Saturday, 2 January 2027",
                "Jan 2, 2027",
                "2027年1月2日",
                "Posted 3 hours ago",
                "#riddle #mastermind",
                "Can you crack the code?",
                "Friday teaser! 🔐",
                "Puzzle 17",
                "Mastermind 2027",
                "Use the clues to find the code.",
                "Good luck, everyone!",
                "Only 1 in 10 can solve this",
                "Here are the clues:",
                "What is the secret code?",
                "Share it with your friends",
                "Bonne chance !",
                "Trouvez le code",
                "¿Puedes abrir el candado?",
                "Угадайте код",
                "你能破解密码吗？",
                "Brain teaser of the day",
                "Think carefully...",
                "Level 12",
                "CRACK THE CODE",
                "https://example.org/2027/1234"
            })
    void aHarmlessLineRaisesNoQuestion(String line) {
        for (String game : List.of(GAME, LOCK)) {
            String answer = solve(game).out();
            assertThat(solve(line + " / " + game).out()).isEqualTo(answer).isNotEmpty();
            assertThat(solve(game + " /  / " + line).out()).isEqualTo(answer);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Can you crack the 3 digit code?",
                "A lock has a 3-digit code",
                "Trouvez le code à 3 chiffres",
                "The code has three digits, each from 0 to 9."
            })
    void aLineThatTheGameBearsOutRaisesNoQuestion(String line) {
        assertThat(solve(line + " / " + LOCK).out()).isEqualTo(solve(LOCK).out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The digits add up to 17",
                "The code is an even number",
                "The first digit is 3",
                "There is no 5 in the code",
                "No digit appears twice",
                "All digits are different",
                "Duplicates are not allowed",
                "leading zero: no, please",
                "colors 8",
                "We played with eight colours",
                "Each peg is numbered from 0 to 7.",
                "Digits: 1-8",
                "palette: 8",
                "The code doesn't start with 1",
                "The last one is bigger than the first",
                "White means right place, black means wrong place",
                "The first number is the misplaced pegs",
                "La somme des chiffres est 17",
                "Сумма цифр равна 17",
                "数字之和是17",
                "me@box:~$ guess 1462",
                "> 1462",
                "l462 1 1",
                "1462 1",
                "146 1 1",
                "14622 1 1",
                "1462 1 1 2",
                "1462 11 1",
                "1462 -",
                "1462 one one",
                "2027-1-2",
                "Secret uses 0",
                "length 5",
                "Blanks are allowed",
                "One of the clues is a lie",
                "first number: correct colours, second number: correct positions",
                "sum = 12"
            })
    void aLineThatMayChangeTheAnswerIsAskedAbout(String line) {
        assertThat(solve(line + " / " + GAME).status()).isEqualTo(2);
        assertThat(solve(GAME + " / " + line).status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "682 : Un bon chiffre, bien placé / 738 : Rien n'est bon / 614 : un bon chiffre,  bien placé.; Un bon chiffre, bien placé|Rien n'est bon",
                "6 8 2 - Un número es correcto y está bien colocado / 7 3 8 - Nada es correcto; Un número es correcto y está bien colocado|Nada es correcto",
                "Одна цифра верна и на своём месте: 682 / Ничего не верно: 738; Одна цифра верна и на своём месте|Ничего не верно",
                "６８２一个号码正确，而且位置正确 / ７３８没有一个号码正确; 一个号码正确,而且位置正确|没有一个号码正确",
                "682 / Bien placés : 1 / Mal placés : 0 /  / 738 / Bien placés : 0 / Mal placés : 0; Bien placés : 1, Mal placés : 0|Bien placés : 0, Mal placés : 0",
                "682 1 0 2 / 738 0 0 3; 1 0 2|0 0 3",
                "682 ✅❌❌ / 738 ❌❌❌; ✅❌❌|❌❌❌"
            })
    void eachWordingIsAskedOnceAndItsCompletedLineAnswersIt(String text, String wordings) {
        List<String> asked = solve(text).err().lines().skip(1).toList();
        assertThat(asked)
                .isEqualTo(Stream.of(wordings.split("\\|"))
                        .map(words -> "means: " + words + " = ? ?")
                        .toList());

        String answered =
                asked.get(0).replace("? ?", "1 0") + " / " + asked.get(1).replace("? ?", "0 0") + " / " + text;
        assertThat(Texts.rows(answered)).startsWith("6 8 2 | 1 0", "7 3 8 | 0 0");
    }

    @Test
    void aMeaningOutranksTheBuiltInFormsAndTakesAnyStrictFeedback() {
        assertThat(
                        Texts.rows(
                                "means: 1 black = 0 1 / means: warm = total 2 / means: hm = 1 ? / 1122 1 Black. / 1344 warm / 3526 hm / 4444 2 white"))
                .containsExactly("1 1 2 2 | 0 1", "1 3 4 4 | total 2", "3 5 2 6 | 1 ?", "4 4 4 4 | 0 2");
    }

    @Test
    void rowsThatSpeakOfDigitsMeanZeroToNine() {
        assertThat(solve("123 No digit is right / 456 No digit is right").out()).isEqualTo("0 0 0\n");
    }

    @Test
    void aWinAndAnEmptyLineEndAGameAndAFactDoesNot() {
        assertThat(solve("1122 1 0 / 1344 4 0 /  / 1122 0 0").out().lines()).containsExactly("1 3 4 4", "3 3 3 3");
        assertThat(solve("colours: 6 / known: has 3 / 1122 0 0 /  / known: slot 1 is 4")
                        .out())
                .isEqualTo("4 3 3 3\n");
    }

    @Test
    void aNulAtTheEndAndFullWidthDigitsChangeNothing() {
        assertThat(solve("１１２２　１　０ / 1344 0 1 / 3526 1 2\0").out())
                .isEqualTo(solve(GAME).out());
    }

    @Test
    void anErrorQuotesTheLineAsWrittenAndNamesTheWordThatFailed() {
        assertThat(solve("1122 → 1 black / **1344** → one Blakc").err())
                .contains("line 2", "because of \"Blakc\"", "The line reads \"**1344** → one Blakc\"");
    }

    @ParameterizedTest
    @CsvSource({
        "No se repite ningún dígito, true",
        "El código es par., true",
        "¡Mucha suerte a todos!, false",
        "Pistas:, false",
        "Buena suerte, false"
    })
    void inTheLanguageOfTheScoresAPlainSentenceBelowTheTitleMayBeARule(String line, boolean asked) {
        assertThat(solve("means: Nada = 0 0 / Descubre el código del candado / " + line + " / 738 Nada")
                        .status())
                .isEqualTo(asked ? 2 : 0);
    }

    @Test
    void aNumberInChatterIsAskedAboutOnceAndIsNoWording() {
        assertThat(solve("means: Nada = 0 0 / 738 Nada / 512 Nada / El primero gana 100 pesos!")
                        .err())
                .hasLineCount(1)
                .contains("line 4: This may be a row");
    }
}
