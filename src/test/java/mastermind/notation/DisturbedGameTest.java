package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.testing.RandomPositions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Puts one line of chatter, a date, a typo or a stated rule into an honest game. The answer must be the true one, or a
 * question.
 */
class DisturbedGameTest {
    private static final int GAMES = 600;
    private static final Rules BOARD = new Rules(4, 6);
    private static final List<String> ROWS = List.of(
            "%s %d %d",
            "%s | %d %d",
            "%s -> %d black, %d white",
            "%s: %dA%dB",
            "Guess %4$d: %s (%d, %d)",
            "%4$d. %s - %d bulls %d cows",
            "%s\n%d well placed, %d misplaced");
    private static final List<String> CHATTER = List.of(
            "Let me think about it",
            "wow, that was close",
            "Your turn",
            "Game 12",
            "I need 2 more tries",
            "lol",
            "brb 5 min",
            "Anna 14:32",
            "Score so far 3-1",
            "OK",
            "2 comments",
            "1 2",
            "4821");
    private static final List<String> DATES = List.of(
            "yyyy-MM-dd",
            "yyyy-M-d",
            "d/M/yyyy",
            "M/d/yy",
            "dd.MM.yyyy",
            "yyyy.M.d",
            "yyyy M d",
            "yyyyMMdd",
            "d MMMM yyyy",
            "EEE MMM d",
            "yyyy/MM/dd",
            "d-M-yy");
    private static final Map<String, Predicate<Code>> RULES = new TreeMap<>(Map.of(
            "No symbol is used twice.", code -> code.repeatedColour().isEmpty(),
            "All four are different", code -> code.repeatedColour().isEmpty(),
            "no repeats", code -> code.repeatedColour().isEmpty(),
            "The first and the last are the same", code -> code.colourAt(0) == code.colourAt(3),
            "The code has a double", code -> code.repeatedColour().isPresent(),
            "It reads the same backwards",
                    code -> code.colourAt(0) == code.colourAt(3) && code.colourAt(1) == code.colourAt(2),
            "They go up from left to right",
                    code -> code.colourAt(0) <= code.colourAt(1)
                            && code.colourAt(1) <= code.colourAt(2)
                            && code.colourAt(2) <= code.colourAt(3)));

    enum Disturbance {
        CHATTER,
        DATE,
        TYPO,
        RULE
    }

    @ParameterizedTest
    @EnumSource
    void theAnswerIsTheTrueOneOrAQuestion(Disturbance disturbance) throws IOException {
        List<String> misread = new ArrayList<>();
        for (long seed = 0; seed < GAMES; seed++) {
            Random random = RandomPositions.random(seed);
            Position position = RandomPositions.honest(BOARD, 3 + random.nextInt(3), random);
            String symbols = random.nextBoolean() ? "123456" : "ABCDEF";
            String form = pick(ROWS, random);
            String between = pick(List.of("", " "), random);
            List<String> lines = new ArrayList<>();
            for (Clue clue : position.rows()) {
                lines.add(String.format(
                        Locale.ROOT,
                        form,
                        written(clue.guess(), symbols, between),
                        clue.feedback().black(),
                        clue.feedback().white(),
                        lines.size() + 1));
            }
            String rule = pick(List.copyOf(RULES.keySet()), random);
            int at = random.nextInt(lines.size());
            switch (disturbance) {
                case CHATTER -> lines.add(random.nextInt(lines.size() + 1), pick(CHATTER, random));
                case DATE ->
                    lines.add(
                            random.nextInt(lines.size() + 1),
                            LocalDate.of(2011, 1, 1)
                                    .plusDays(random.nextInt(6000))
                                    .format(DateTimeFormatter.ofPattern(pick(DATES, random), Locale.ENGLISH)));
                case TYPO -> lines.set(at, withTypo(lines.get(at), random));
                case RULE -> lines.add(random.nextBoolean() ? 0 : lines.size(), rule);
            }
            String text = String.join("\n", lines);

            String truth = Candidates.of(position, Budget.unlimited())
                    .smallest()
                    .filter(code ->
                            disturbance != Disturbance.RULE || RULES.get(rule).test(code))
                    .map(code -> written(code, symbols, " "))
                    .orElse("a question");
            answer(text)
                    .filter(answer -> !answer.equals(truth))
                    .ifPresent(answer -> misread.add(text.replace("\n", " / ") + " => " + answer));
        }
        assertThat(misread).isEmpty();
    }

    /** A typo that swaps a peg or a count for another spells a valid row, and so is never made here. */
    private static String withTypo(String line, Random random) {
        int at = random.nextInt(line.length());
        String instead =
                pick(List.of("", "" + line.charAt(at) + line.charAt(at), "l", "O", ";", "q" + line.charAt(at)), random);
        return line.substring(0, at) + instead + line.substring(at + 1);
    }

    private static String written(Code code, String symbols, String between) {
        return code.colours()
                .mapToObj(colour -> symbols.substring(colour, colour + 1))
                .collect(Collectors.joining(between));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns the smallest code of the text, or nothing if it raises a question. */
    private static Optional<String> answer(String text) throws IOException {
        try {
            Game game = Assumptions.check(
                            GameReader.open(text, ReadOptions.NOTHING)
                                    .nextRead()
                                    .orElseThrow(),
                            Budget.unlimited())
                    .game();
            return Optional.of(Candidates.of(game.position(), Budget.unlimited())
                    .smallest()
                    .map(game.pegSet()::of)
                    .orElse("cheating"));
        } catch (BadInput asked) {
            return Optional.empty();
        }
    }
}
