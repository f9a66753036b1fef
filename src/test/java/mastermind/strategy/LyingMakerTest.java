package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.BreakMode;
import mastermind.game.Maker;
import mastermind.notation.typed.KeysText;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.solver.search.Budget;
import mastermind.testing.RandomClues;
import mastermind.testing.Texts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LyingMakerTest {
    private static Clues play(Board board, long seed, List<Code> guesses) {
        Code secret = BreakMode.start(board, Maker.LIAR, seed, 10, 1).secret().orElseThrow();
        Clues clues = Clues.none(board);
        for (Code guess : guesses) {
            clues = clues.with(new Clue(
                    guess, LyingMaker.score(clues, guess, secret, seed, 9 - clues.size(), Budget.unlimited())));
        }
        return clues;
    }

    @ParameterizedTest
    @EnumSource(names = {"WHOLE", "BLACK", "TOTAL"})
    void itLiesExactlyOnceInAFullGameAndNeverAboutAWin(FeedbackKind rule) {
        Board board = new Board(4, 6, true, rule);
        Set<Integer> rowsLiedOn = new HashSet<>();
        for (long seed = 0; seed < 60; seed++) {
            Random random = RandomClues.random(seed);
            Code secret =
                    BreakMode.start(board, Maker.LIAR, seed, 10, 1).secret().orElseThrow();
            Clues clues = play(
                    board,
                    seed,
                    Stream.concat(
                                    Stream.generate(() -> board.randomCode(random))
                                            .filter(guess -> !guess.equals(secret))
                                            .limit(9),
                                    Stream.of(secret))
                            .toList());

            assertThat(clues.wrongRows(secret)).as("seed " + seed).hasSize(1);
            assertThat(clues.rows()).filteredOn(Clue::claimsWin).containsExactly(clues.row(9));
            assertThat(clues.rows()).allMatch(clue -> clue.flawOn(board).isEmpty());
            rowsLiedOn.addAll(clues.wrongRows(secret).keySet());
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
        Clues clues = play(
                Board.CLASSIC,
                seed,
                Stream.of("1122", "1344", "3526", "1462", "5613")
                        .map(Texts::code)
                        .toList());

        assertThat(clues.rows().stream()
                        .map(clue -> KeysText.write(clue.feedback()))
                        .collect(Collectors.joining(" / ")))
                .isEqualTo(feedback);
    }
}
