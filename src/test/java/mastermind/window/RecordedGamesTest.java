package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Strength;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.notation.text.KeysText;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.window.board.RowState;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * These tests hold what the window shows and does in 200 seeded games. The record has the codes, counts, chances, lit
 * rows and notes, and none of the words, so that a sentence can change without it.
 */
@Tag("slow")
class RecordedGamesTest extends Driver {
    private static final int GAMES = 40;
    private static final Rules BOARD = new Rules(4, 5);

    private final List<Object> seen = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"assist", "slip", "hints", "make", "puzzle"})
    void theWindowDoesWhatItDid(String kind) throws IOException {
        List<String> games = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            seen.clear();
            Random random = RandomPositions.random(seed);
            switch (kind) {
                case "assist" -> followTheAdvice(BOARD.randomCode(random));
                case "slip" -> correctASlip(random);
                case "hints" -> playWithHints(seed, random);
                case "make" -> scoreTheComputer(BOARD.randomCode(random), Strength.values()[seed % 3]);
                default -> solveByHints(LocalDate.of(2026, 1, 5).plusWeeks(seed).plusDays(seed % 5));
            }
            games.add(seen.toString().replace(", ", ","));
        }

        assertThat(games).isEqualTo(Files.readAllLines(Texts.RESOURCES.resolve("released/window-" + kind + ".txt")));
    }

    private void followTheAdvice(Code secret) {
        load("pegs: 4 / colours: 5 / 1123 " + KeysText.write(BOARD.answer(secret, Texts.code("1123"))));
        while (!entry().finished()) {
            seen.add(title().replace("One", "1").replaceAll("\\D", ""));
            seen.add(advised());
            play(advised() + score(secret, advised()));
        }
        seen.add(tone());
    }

    private void correctASlip(Random random) {
        Position rows = RandomPositions.withSlips(RandomPositions.honest(BOARD, 5, random), 1, random);
        load(GameWriter.copy(Game.copiedFrom(rows, Alphabets.fromOne(BOARD.colours())), Format.TYPED));
        if (title().startsWith("No code fits")) {
            seen.add(IntStream.range(0, rows.size())
                    .mapToObj(at -> row(at).tag().map(RowState.Tag::brief).orElse("-"))
                    .toList());
            seen.add(advised());
            seen.add(litRows());
            pressMain();
        }
        seen.add(rows());
        seen.add(tone());
    }

    private void playWithHints(int seed, Random random) {
        custom(Maker.HONEST, "pegs: 4 / colours: 5 / seed: " + seed);
        play(spelt(BOARD.randomCode(random)), spelt(BOARD.randomCode(random)));
        if (!entry().finished()) {
            noteEveryStep();
        }
        while (!entry().finished()) {
            play(bestGuess());
        }
        seen.add(rows());
        seen.add(detail().replaceAll(".*?(\\d+)% accuracy.*", "$1"));
    }

    private void scoreTheComputer(Code secret, Strength strength) {
        goTo(Mode.MAKE);
        custom("pegs: 4 / colours: 5");
        startMake(strength);
        while (!entry().finished()) {
            play(score(secret, typed()));
        }
        seen.add(rows());
        seen.add(tone());
    }

    private void solveByHints(LocalDate day) {
        clock.set(day + "T12:00Z");
        startDaily(new Daily(Daily.Kind.PUZZLE, day));
        settle();
        seen.add(rows());
        noteEveryStep();
    }

    private void noteEveryStep() {
        press("Hint");
        if (offers("Show me")) {
            press("Show me");
        }
        for (; offers("Next step") || offers("Go on"); press(offers("Go on") ? "Go on" : "Next step")) {
            if (offers("Add to my notes")) {
                press("Add to my notes");
            }
            // The number of pages depends on the words, so rows that stay lit are recorded once.
            if (seen.isEmpty() || !seen.get(seen.size() - 1).equals(litRows())) {
                seen.add(litRows());
            }
        }
        Notes noted = store.game(store.settings().front().orElse(GameKey.of(Mode.BREAK)))
                .orElseThrow()
                .notes();
        seen.add(noted.marks().entrySet().stream()
                .map(note -> (note.getKey().slot() + 1)
                        + (note.getValue() == Notes.Mark.SURE ? "=" : "x")
                        + (note.getKey().colour() + 1))
                .sorted()
                .toList());
    }

    private static String score(Code secret, String guess) {
        return KeysText.write(BOARD.answer(secret, Texts.code(guess)));
    }

    private static String spelt(Code code) {
        return Alphabets.fromOne(BOARD.colours()).of(code);
    }
}
