package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.ComputerMaker;
import mastermind.game.Maker;
import mastermind.notation.text.KeysText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LyingMakerTest {
    private static Position play(Rules rules, long seed, List<Code> guesses) {
        Code secret = ComputerMaker.dealt(rules, Maker.LIAR, seed).secret().orElseThrow();
        Position position = Position.none(rules);
        for (Code guess : guesses) {
            position = position.with(new Clue(
                    guess, LyingMaker.score(position, guess, secret, seed, 9 - position.size(), Budget.unlimited())));
        }
        return position;
    }

    @ParameterizedTest
    @EnumSource(names = {"WHOLE", "BLACK", "TOTAL"})
    void itLiesExactlyOnceInAFullGameAndNeverAboutAWin(FeedbackKind rule) {
        Rules rules = new Rules(4, 6, true, rule);
        Set<Integer> rowsLiedOn = new HashSet<>();
        for (long seed = 0; seed < 60; seed++) {
            Random random = RandomPositions.random(seed);
            Code secret = ComputerMaker.dealt(rules, Maker.LIAR, seed).secret().orElseThrow();
            Position position = play(
                    rules,
                    seed,
                    Stream.concat(
                                    Stream.generate(() -> rules.randomCode(random))
                                            .filter(guess -> !guess.equals(secret))
                                            .limit(9),
                                    Stream.of(secret))
                            .toList());

            assertThat(position.wrongRows(secret)).as("seed " + seed).hasSize(1);
            assertThat(position.rows()).filteredOn(Clue::claimsWin).containsExactly(position.row(9));
            assertThat(position.rows()).allMatch(clue -> clue.flawOn(rules).isEmpty());
            rowsLiedOn.addAll(position.wrongRows(secret).keySet());
        }
        assertThat(rowsLiedOn).hasSizeGreaterThan(3);
    }

    /** Players share seeds, so these must never change. */
    @ParameterizedTest
    @CsvSource({
        "1, 1 1 / 0 0 / 0 2 / 1 1 / 0 2",
        "2, 1 1 / 0 2 / 1 1 / 1 1 / 1 2",
        "3, 1 1 / 0 1 / 1 1 / 0 2 / 0 2",
        "77, 0 0 / 1 1 / 1 1 / 1 1 / 0 3",
        "2026, 1 0 / 3 0 / 0 1 / 2 1 / 0 3"
    })
    void aSeedTellsTheSameLie(long seed, String feedback) {
        Position position = play(
                Rules.CLASSIC,
                seed,
                Stream.of("1122", "1344", "3526", "1462", "5613")
                        .map(Texts::code)
                        .toList());

        assertThat(position.rows().stream()
                        .map(clue -> KeysText.write(clue.feedback()))
                        .collect(Collectors.joining(" / ")))
                .isEqualTo(feedback);
    }
}
