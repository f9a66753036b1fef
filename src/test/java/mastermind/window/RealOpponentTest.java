package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Result;
import mastermind.game.Strength;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.ScoringExample;
import mastermind.window.setup.Preset;
import mastermind.wording.Words;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Makers who score by another rule, marks for each slot, and what else the player knows. */
class RealOpponentTest extends Driver {
    private static final String BIND = "Make this note binding";
    private static final String ANYWHERE = "colours: 6 / 1123 1 3 / 1231 0 4 / 3112 3 1";

    @Test
    void anotherRuleLeadsWithAQuestionAndOneClickAdoptsIt() {
        load(ANYWHERE);
        assertThat(titleOf("cause")).isEqualTo("Most likely, the rules are different");
        assertThat(said("cause")).contains("A repeat in the guess counts each time.", "ask how this would be scored");
        assertThat(card("cause").parts())
                .filteredOn(Part.Compared.class::isInstance)
                .flatMap(part -> ((Part.Compared) part).example().answers())
                .map(ScoringExample.Answer::feedback)
                .containsExactly(Feedback.of(1, 0), Feedback.of(1, 1));
        assertThat(dimmed()).isEmpty();

        type("3152");
        press("Rate my row");
        assertThat(said("rating"))
                .contains("It can be the secret, with one chance in 3.")
                .endsWith("A repeat in the guess counts each time.");

        press("Close", "Play on with that rule");
        assertThat(listed()).containsExactly("3142", "3152", "3162");
    }

    @ParameterizedTest
    @EnumSource(
            names = {"STANDARD", "UNKNOWN"},
            mode = EnumSource.Mode.EXCLUDE)
    void theAdviceWinsAgainstAnyRuleWithoutAdoptingIt(Scoring scoring) {
        for (String digits : List.of("112", "343", "221")) {
            click("New game");
            for (Code guess = Texts.code("121");
                    !entry().finished() && rows().size() < 8;
                    guess = cards().contains("advice") ? Texts.code(advised()) : guess) {
                draft().use(guess);
                draft().useKeys(Feedback.of(scoring.score(Texts.code(digits), guess)));
                enter();
                shiftEnter();
                settle();
            }

            assertThat(title()).as("%s", rows()).startsWith("Solved");
        }
    }

    @Test
    void aRuleStillLeadsWhereItWouldTakeTooManySlips() {
        load("colours: 6 / 1111 1 3 / 2222 1 3 / 3333 1 3 / 6666 1 3 / 1123 1 3");

        assertThat(button("fix-anywhere").style()).isEqualTo(Part.Button.MAIN);
        assertThat(said("advice")).endsWith("It is a good guess whichever explanation is true.");
    }

    @Test
    void whereOnlyTheBlacksAgreeThePlayerCanGoOnByThem() {
        load("colours: 6 / 1111 1 1 / 2222 1 2 / 3333 1 1 / 4444 0 3");
        press("Go on with those alone");

        assertThat(rows()).containsExactly("1111 1 ?", "2222 1 ?", "3333 1 ?", "4444 0 ?");
        assertThat(smallest()).isEqualTo("1235");
    }

    @Test
    void aSecretThatOneRuleExplainsIsSaidOnceAndNoRowIsMarked() {
        load(ANYWHERE);
        press("Enter the secret");
        play("3162");

        assertThat(titleOf("cause")).isEqualTo("Most likely, the rules are different");
        assertThat(said("cause"))
                .contains("every row is right under another rule. A repeat in the guess counts each time.");
        assertThat(board().state().rows()).allMatch(row -> row.tag().isEmpty());

        pressMain();

        assertThat(board().scoring(new RowIndex(0)).orElseThrow().pairings()).hasSize(4);
    }

    @Test
    void feedbackThatOnlyAnotherRuleGivesOffersThatRule() {
        play("112 21");
        assertThat(warning()).endsWith("Another rule can give that score. A repeat in the guess counts each time.");
        click("Play on with that rule");
        play("221 21");

        assertThat(rows()).containsExactly("112 2 1", "221 2 1");
    }

    @Test
    void inMakeACodeTheComputerPlaysOnAndTeachesTheUsualRule() {
        goTo(Mode.MAKE);
        choose(Strength.GENTLE);
        settle();
        type("12");
        enter();
        shiftEnter();
        settle();

        assertThat(card("cause").parts()).anyMatch(Part.Compared.class::isInstance);
        assertThat(entry().entry().purpose().takesFeedback).isTrue();
    }

    @Test
    void marksAreTypedOrClickedAndCorrectedInPlace() {
        choose(Preset.LAMPS);
        play("1234 .wb.");
        type("5612");
        List.of(1, 1, 3, 3, 0).forEach(draft()::cycleMark);
        enter();
        board().correct(new RowIndex(1), 4);
        draft().erase();
        enter();
        settle();

        assertThat(rows()).containsExactly("1234 .WB.", "5612 .W.W");
        assertThat(title()).isEqualTo("3 codes fit");
        assertThat(hintAfterTwoPresses()).contains("mark");
    }

    private String hintAfterTwoPresses() {
        press("Hint");
        press("Hint");
        return said("hint");
    }

    @Test
    void aRepeatedGuessOrALeadingZeroIsRefusedWithTheRuleThatWouldLetItIn() {
        choose(Preset.NO_LEADING_ZERO);
        play("0123 00");
        assertThat(screen().warning().orElseThrow().foot())
                .map(Part::label)
                .containsExactly("Let guesses start with zero", "Allow a leading zero");

        play("1111 00");
        click("Let guesses repeat");
        settle();

        assertThat(rows()).containsExactly("1111 0 0");
        assertThat(smallest()).isEqualTo("2034");
    }

    @Test
    void aBindingNoteBindsTheSolverIsSavedAndCanBeLetGo() throws IOException {
        note(Notes.ANY_SLOT, 1, 1);
        note(2, 4, 2);
        note(Notes.ANY_SLOT, 2, 1);
        onNote(Notes.ANY_SLOT, 1, BIND);
        onNote(2, 4, BIND);
        restart();
        play("33300");
        click("Copy as a typed game");

        assertThat(smallest()).isEqualTo("224");
        assertThat(clipboard).contains("known: no 1\n", "known: slot 3 is 4\n");
        assertThat(marked(PegMark.HELD)).containsExactly("0:1", "3:4");

        note(2, 4, 1);
        assertThat(remark()).startsWith("That note is binding.");
        onNote(2, 4, BIND);
        assertThat(smallest()).isEqualTo("222");
    }

    @Test
    void aNoteThatWouldLeaveNoCodeIsNotMadeBinding() {
        for (int colour = 1; colour <= 4; colour++) {
            note(0, colour, 1);
            onNote(0, colour, BIND);
        }

        assertThat(remark()).startsWith("That would leave no code.");
        assertThat(marked(PegMark.HELD)).containsExactly("1:1", "1:2", "1:3");
    }

    /** Each maker and the strong guesser play to the end, and the game is recorded under its own rules. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    @Tag("slow")
    void everyModeIsPlayedOutUnderAnyRules(long batch) {
        for (long seed = 10 * batch; seed < 10 * (batch + 1); seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.varied(new Rules(3, 4, random.nextBoolean()), random);
            Maker maker = List.of(Maker.HONEST, Maker.EVASIVE, Maker.LIAR, Maker.SHADY)
                    .get((int) (seed % 4));
            custom(maker, headers(rules) + " / tries: 40");
            while (!entry().finished()) {
                draft().use(Texts.code(bestGuess()));
                enter();
                settle();
            }
            assertThat(title()).as("%s", rules).startsWith("Solved");
            assertThat(store.progress().games())
                    .last()
                    .extracting(Result::rules)
                    .isEqualTo(rules);

            goTo(Mode.MAKE);
            custom(headers(rules));
            settle();
            press("Enter the secret");
            draft().use(rules.randomCode(random));
            enter();
            press("Score for me");
            assertThat(title()).as("%s", rules).startsWith("I found it");
        }
    }

    @Test
    void puzzlesHaveMarksAndNoHardLevel() {
        goTo(Mode.PUZZLE);
        choose(Level.HARD);
        choose(Preset.LAMPS);
        settle();

        assertThat(title()).startsWith("Medium puzzle");
        assertThat(rows()).allMatch(row -> row.matches("\\d{4} [.BW]{4}"));
        assertThat(offers(Words.of("opponent.choice", Level.HARD))).isFalse();
    }

    private static String headers(Rules rules) {
        return String.join(
                " / ",
                Stream.concat(Stream.of(SMALL), StatedRules.write(rules).stream())
                        .toList());
    }

    @Test
    void aWinThatShowsOneWrongRowNamesTheRuleThatExplainsIt() {
        load("colours: 6 / 1122 0 0 / 3345 1 2 / 3454 1 2 / 4356 1 2 / 6334 4 0");

        assertThat(tag(2)).isEqualTo("Wrong score");
        assertThat(said("cause"))
                .contains(
                        "Row 3 was scored 1 in place and 2 misplaced",
                        "Or else the maker counts in another way",
                        "A repeat in the guess counts each time.");
    }

    @Test
    void aRuleThatIsNearlyAsLikelyAsTheSlipIsNamedAndNoCodeIsListedTwice() {
        load("colours: 6 / 1122 0 0 / 3345 1 2 / 3454 1 2 / 4356 1 2");

        assertThat(said("cause"))
                .contains("There may be another cause. Every row fits if the maker counts in another way.");
        assertThat(listed()).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void aGuessMayStartWithZeroWhileTheSecretStillMayNot() {
        choose(Preset.NO_LEADING_ZERO);
        submit("012312");
        click("Let guesses start with zero");
        settle();

        assertThat(rows()).containsExactly("0123 1 2");
        assertThat(smallest()).isEqualTo("1024");
    }

    @Test
    void theFactsOfAStoredGameShowAsBindingNotes() {
        load("colours: 4 / known: slot 1 is 2 3 / known: no 4 / 111 0 0");

        assertThat(marked(PegMark.HELD)).containsExactly("0:4", "1:2", "1:3");
        assertThat(marked(PegMark.SURE)).containsExactly("1:2", "1:3");
    }
}
