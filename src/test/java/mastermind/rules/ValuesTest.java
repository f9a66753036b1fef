package mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PersonMaker;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    @ParameterizedTest
    @CsvSource({"0, 6, true", "17, 6, true", "4, 0, true", "4, 101, true", "4, 3, false"})
    void aBoardPastTheLimitsCannotBeMade(int pegs, int colours, boolean repeats) {
        assertThatThrownBy(() -> new Rules(pegs, colours, repeats)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aBoardKnowsItsCodes() {
        assertThat(new Rules(10, 100).codeCount()).isEqualTo(BigInteger.TEN.pow(20));
        assertThat(new Rules(4, 10, false).codeCount()).isEqualTo(5040);
        assertThat(Rules.CLASSIC.hasAtMost(1296)).isTrue();
        assertThat(Rules.CLASSIC.hasAtMost(1295)).isFalse();
        assertThat(Stream.of("1166", "1167", "116").map(Texts::code).map(Rules.CLASSIC::allowsSecret))
                .containsExactly(true, false, false);
        assertThat(Stream.of("1234", "1231").map(Texts::code).map(new Rules(4, 6, false)::allowsSecret))
                .containsExactly(true, false);
    }

    @Test
    void aCodeOwnsItsColours() {
        int[] colours = {0, 1};
        Code code = Code.of(colours);
        colours[0] = 5;
        code.toArray()[1] = 5;

        assertThat(code)
                .isEqualTo(Code.of(0, 1))
                .hasSameHashCodeAs(Code.of(0, 1))
                .isLessThan(Code.of(1, 0));
        assertThatThrownBy(() -> Code.of(100)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Scoring.STANDARD.score(code, Code.of(1))).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Feedback.of(-1, 0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aRevealedSecretShowsEachMisScoredRow() {
        Position position = Texts.position("1122 1 0 / 1344 1 1 / 3526 1 2");

        assertThat(position.wrongRows(Texts.code("3632"))).isEqualTo(Map.of(1, Feedback.of(0, 1)));
        assertThat(position.rowAgainst(Texts.code("3632"))).hasValue(1);
    }

    @Test
    void onlyAllBlackClaimsAWin() {
        assertThat(Texts.position("1234 4 0 / 1234 3 0 / 1234 4 1").rows())
                .map(Clue::claimsWin)
                .containsExactly(true, false, false);
    }

    @Test
    void aRuleFixAppliesOnlyWhereItChangesSomething() {
        Position position = Texts.position("1234 1 2 / 1235 0 0");

        assertThat(Misreading.SWAP_BLACK_AND_WHITE.applyTo(position)).contains(Texts.position("1234 2 1 / 1235 0 0"));
        assertThat(Misreading.WHITE_IS_TOTAL.applyTo(position)).contains(Texts.position("1234 1 1 / 1235 0 0"));
        assertThat(Misreading.WHITE_IS_TOTAL.applyTo(Texts.position("1234 1 2 / 1235 2 1")))
                .isEmpty();
        assertThat(Misreading.ALLOW_REPEATS.applyTo(position)).isEmpty();
        assertThat(Misreading.ONE_MORE_COLOUR.applyTo(Rules.CLASSIC)).isEqualTo(new Rules(4, 7));
        assertThat(Misreading.ONE_MORE_COLOUR.applyTo(Position.none(new Rules(4, 100))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"112", "11223", "1237", "1123"})
    void cluesAndGamesRefuseACodeThatIsNotOfTheirBoard(String digits) {
        Rules rules = new Rules(4, 6, false);
        Code code = Texts.code(digits);
        Game game = Game.start(rules, Alphabets.fromOne(6));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Position.none(rules).with(new Clue(code, Score.NONE)));
        assertThatIllegalArgumentException().isThrownBy(() -> game.with(new Clue(code, Score.NONE)));
        assertThatIllegalArgumentException().isThrownBy(() -> game.guess(code));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.withMaker(new PersonMaker(Optional.of(code), false)));
    }

    @Test
    void aFeedbackHoldsOnlyTheCountsOfItsKindAndNoMoreBlacksThanKeyPegs() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Feedback(FeedbackKind.BLACK, 2, 2, Marks.ABSENT));
        assertThatIllegalArgumentException().isThrownBy(() -> new Feedback(FeedbackKind.TOTAL, 2, 2, Marks.ABSENT));
        assertThatIllegalArgumentException().isThrownBy(() -> new Feedback(FeedbackKind.WHOLE, 2, 1, Marks.ABSENT));
        assertThat(FeedbackKind.TOTAL.of(new Score(2, 1)).black()).isZero();
    }
}
