package mastermind.notation.row;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.Board;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;

/** Picks, for each line, the reading that agrees with all the other lines in its pegs and its kind of feedback. */
public final class Consensus {
    /** A line with all its readings. */
    public record Candidate(Line line, List<Reading> readings) {}

    private record Style(FeedbackGrammar.Notation notation, int pegs) {
        boolean suits(Reading reading) {
            return reading.pegs() == pegs && suitsFeedback(reading);
        }

        boolean suitsFeedback(Reading reading) {
            return reading.feedback().notation().suits(notation);
        }
    }

    private static final Pattern NEGATIVE = Pattern.compile("[\\s,;(/]-\\d");

    private final List<Candidate> candidates;
    private final GuessGrammar guesses;
    private final OptionalInt statedPegs;

    public Consensus(List<Candidate> candidates, GuessGrammar guesses, OptionalInt statedPegs) {
        this.candidates = candidates;
        this.guesses = guesses;
        this.statedPegs = statedPegs;
    }

    public List<Reading> readings() throws BadInput {
        if (candidates.isEmpty()) {
            return List.of();
        }
        List<Style> styles = likeliestStyles(reading -> guesses.isPlausible(reading.symbols()));
        if (styles.isEmpty()) {
            // Then a symbol is at fault, and reading on will find it.
            styles = likeliestStyles(reading -> GuessGrammar.isOfOneKind(reading.symbols()));
        }
        Style style = styles.isEmpty() ? new Style(FeedbackGrammar.Notation.PAIR, statedPegs.orElse(0)) : styles.get(0);
        List<Reading> chosen = new ArrayList<>();
        for (Candidate candidate : candidates) {
            chosen.add(readingOf(candidate, style).orElseThrow(() -> diagnose(candidate, style)));
        }
        for (int row = 0; row < chosen.size(); row++) {
            requireOneMeaning(candidates.get(row), chosen.get(row), styles);
        }
        requireKeysBesideHoles(chosen);
        return chosen;
    }

    /** The styles that suit the most lines, in order of first use. */
    private List<Style> likeliestStyles(Predicate<Reading> counts) {
        List<List<Reading>> lines = candidates.stream()
                .map(candidate -> candidate.readings().stream().filter(counts).toList())
                .toList();
        Map<Style, Long> suited = new LinkedHashMap<>();
        for (List<Reading> readings : lines) {
            for (Reading reading : readings) {
                suited.computeIfAbsent(
                        new Style(reading.feedback().notation(), statedPegs.orElse(reading.pegs())),
                        style -> lines.stream()
                                .filter(line -> line.stream().anyMatch(style::suits))
                                .count());
            }
        }
        long most = suited.values().stream().max(Long::compare).orElse(0L);
        return suited.entrySet().stream()
                .filter(entry -> entry.getValue() == most)
                .map(Map.Entry::getKey)
                .toList();
    }

    private Optional<Reading> readingOf(Candidate candidate, Style style) {
        return candidate.readings().stream()
                .filter(style::suits)
                .min(Comparator.comparing(reading -> !guesses.isPlausible(reading.symbols())));
    }

    private void requireOneMeaning(Candidate candidate, Reading chosen, List<Style> styles) throws BadInput {
        for (Reading other : candidate.readings()) {
            boolean differs = !other.symbols().equals(chosen.symbols())
                    || !other.feedback().plainly().equals(chosen.feedback().plainly());
            if (differs
                    && guesses.isPlausible(other.symbols())
                    && styles.stream().anyMatch(style -> style.suits(other))) {
                throw candidate
                        .line()
                        .bad(
                                InputProblem.AMBIGUOUS_ROW,
                                String.join(" ", chosen.symbols()),
                                String.join(" ", other.symbols()));
            }
        }
    }

    /** A lone dash or full stop means "no key pegs" only where other rows show key pegs; else feedback is missing. */
    private static void requireKeysBesideHoles(List<Reading> chosen) throws BadInput {
        if (chosen.stream().allMatch(reading -> reading.feedback().plainly().equals(Feedback.NONE))) {
            for (Reading reading : chosen) {
                if (reading.pegs() > 1 && Reading.trimmed(reading.line()).matches(".*[^-._·] [-.]")) {
                    throw reading.line().bad(InputProblem.NO_FEEDBACK);
                }
            }
        }
    }

    private BadInput diagnose(Candidate candidate, Style style) {
        Line line = candidate.line();
        String text = Reading.trimmed(line);
        List<Reading> readings = candidate.readings();
        if (NEGATIVE.matcher(text).find()) {
            return line.bad(InputProblem.NEGATIVE_FEEDBACK, text);
        }
        if (guesses.readings(text).stream()
                .anyMatch(symbols -> guesses.isPlausible(symbols)
                        && (symbols.size() == style.pegs() || (readings.isEmpty() && style.pegs() == 0)))) {
            return line.bad(InputProblem.NO_FEEDBACK);
        }
        if (readings.stream()
                .anyMatch(reading -> reading.pegs() == style.pegs() && guesses.isPlausible(reading.symbols()))) {
            return line.bad(InputProblem.MIXED_FEEDBACK);
        }
        return readings.stream()
                .filter(reading ->
                        style.pegs() > 0 && style.suitsFeedback(reading) && GuessGrammar.isOfOneKind(reading.symbols()))
                .findFirst()
                .map(reading -> line.bad(InputProblem.WRONG_LENGTH, reading.pegs(), style.pegs()))
                .orElseGet(() -> FeedbackGrammar.parse(text, true, FeedbackKind.WHOLE)
                                .filter(alone -> alone.black() <= Board.MAX_PEGS)
                                .isPresent()
                        ? line.bad(InputProblem.NO_GUESS)
                        : line.bad(InputProblem.UNREADABLE_ROW, text));
    }
}
