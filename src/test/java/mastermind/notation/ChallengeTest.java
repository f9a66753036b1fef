package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest {
    private static final String CLASSIC = "MMC1-0950WE52JP4XXMV";

    private static Game only(String message) throws BadInput {
        List<Game> games = Challenge.gamesIn(message);
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    @Test
    void aReleasedChallengeOpensTheSameGameWithinAnyMessage() throws BadInput {
        String retyped = String.join(
                " ", CLASSIC.toLowerCase(Locale.ROOT).replace('0', 'o').split("(?<=\\G...)", -1));

        for (String message :
                List.of(CLASSIC, "Try this, 2 of us failed: " + CLASSIC + "and tell me!\n1122 1 0", retyped)) {
            Game game = only(message);
            assertThat(game.rules()).isEqualTo(Rules.CLASSIC.withTries(OptionalInt.of(10)));
            assertThat(game.maker().secret()).contains(Texts.code("3632"));
            assertThat(Challenge.of(game)).contains(CLASSIC);
            assertThat(Challenge.isOriginOf(game)).isTrue();
        }
    }

    @Test
    void everyGameComesBackOnAnyRulesAndAnswersAlike() throws BadInput {
        for (long seed = 0; seed < 200; seed++) {
            Rules rules =
                    RandomPositions.underAnyRules(seed, 1300, 4).rules().withTries(OptionalInt.of(1 + (int) seed));
            Maker style = List.of(Maker.HONEST, Maker.EVASIVE, Maker.LIAR, Maker.SHADY)
                    .get((int) seed % 4);
            Game game = Game.start(
                    rules,
                    Alphabets.fromZero(rules.colours()),
                    ComputerMaker.dealt(rules, style, -seed * 7_777_777_777L),
                    Origin.counted(1));
            Game sent = only(Challenge.of(game).orElseThrow());
            Code guess = rules.randomCode(new Random(seed));

            assertThat(List.of(
                            sent.rules(),
                            sent.pegSet(),
                            sent.maker().secret(),
                            sent.guess(guess).rows()))
                    .isEqualTo(List.of(
                            rules,
                            game.pegSet(),
                            game.maker().secret(),
                            game.guess(guess).rows()));
            assertThat(style == Maker.HONEST || sent.maker().equals(game.maker()))
                    .isTrue();
        }
    }

    @Test
    void everyTypoAndEveryCutIsCaught() {
        for (int at = CLASSIC.indexOf('-') + 1; at < CLASSIC.length(); at++) {
            String before = CLASSIC.substring(0, at);
            String after = CLASSIC.substring(at + 1);
            char was = CLASSIC.charAt(at);
            Stream.concat(
                            Stream.of(before, before + after),
                            "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                                    .chars()
                                    .filter(typo -> typo != was)
                                    .mapToObj(typo -> before + (char) typo + after))
                    .forEach(damaged -> assertThatThrownBy(() -> Challenge.gamesIn(damaged))
                            .as(damaged)
                            .isInstanceOf(BadInput.class));
        }
        assertThat(Run.of(CLASSIC.replace("MMC1", "MMC2"), "solve").err()).contains("newer version");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--level easy", "--level medium", "--feedback slots", "--pegs 3 --colours 0-9 --no-repeats"})
    void aSetOfPuzzlesHasItsAnswerKeyAsTextAndAsChallenges(String options) {
        String[] command = ("puzzle --count 4 " + options).split(" ", -1);
        String text = Run.of("", command).out();
        String json = Run.of(
                        "",
                        Stream.concat(Stream.of(command), Stream.of("--json")).toArray(String[]::new))
                .out();
        List<String> secrets = Pattern.compile("\"secret\":\"(.*?)\"")
                .matcher(json)
                .results()
                .map(found -> found.group(1))
                .toList();
        List<String> challenges = Pattern.compile("\"challenge\":\"(.*?)\"")
                .matcher(json)
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(text).startsWith("# Puzzle 1\n").contains("\n\n# Puzzle 4\n");
        assertThat(List.of(
                        Run.of(text, "solve").out().lines().toList(),
                        Run.of(text, "solve").err()))
                .containsExactly(secrets, "");
        assertThat(challenges).hasSize(4).allMatch(challenge -> challenge.length() <= 48);
        assertThat(challenges)
                .map(challenge -> Run.of("", "solve", challenge).out().strip())
                .isEqualTo(secrets);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            pegs: 2 / 11 0 0 /  / pegs: 3 / 111 0 0; 2 2,2 2 2
            pegs: 2 / 11 0 0 /  / Second game / colours: 3 / pegs: 2 / 22 0 0 / 11 0 0; 2 2,3 3
            pegs: 2 / 11 0 0 /  / 22 0 0; 3 3
            pegs: 2 / 11 0 0 / pegs: 2 / 22 0 0; 3 3
            pegs: 2 / 11 0 0 /  / colours: 3 / 22 0 0; 3 3
            """)
    void aGameStartsWhereAHeaderIsGivenAgainAfterRowsAndAnEmptyLine(String text, String answers) {
        assertThat(Run.of(text.replace(" / ", "\n"), "solve").out().lines()).containsExactly(answers.split(",", -1));
    }
}
