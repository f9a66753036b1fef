package mastermind.notation.row;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;

/** Picks, for each line, the reading that agrees with all the other lines in its pegs and its kind of feedback. */
public final class Consensus {
    /** A line with all its readings. */
    public record Candidate(Line line, List<Reading> readings) {}

    record Style(Notation notation, int pegs) {
        boolean suits(Reading reading) {
            return reading.pegs() == pegs && suitsFeedback(reading);
        }

        boolean suitsFeedback(Reading reading) {
            return reading.feedback().suits(notation);
        }
    }

    /** To say why a line cannot be read costs more than to read it. */
    public static final int MOST_FAULTS = 100;

    private final List<Candidate> candidates;
    private final GuessGrammar guesses;
    private final OptionalInt statedPegs;

    public Consensus(List<Candidate> candidates, GuessGrammar guesses, OptionalInt statedPegs) {
        this.candidates = candidates;
        this.guesses = guesses;
        this.statedPegs = statedPegs;
    }

    /** Of the lines that can be read. The others add to the faults. */
    public List<Reading> readings(List<BadInput> faults) throws BadInput {
        if (candidates.isEmpty()) {
            return List.of();
        }
        List<Style> styles = likeliestStyles(reading -> guesses.isPlausible(reading.symbols()));
        if (styles.isEmpty()) {
            // Then a symbol is at fault, and reading on will find it.
            styles = likeliestStyles(reading -> GuessGrammar.isOfOneKind(reading.symbols()));
        }
        Style style = styles.isEmpty() ? new Style(Notation.PAIR, statedPegs.orElse(0)) : styles.get(0);
        List<Reading> chosen = new ArrayList<>();

        for (Candidate candidate : candidates) {
            if (faults.size() >= MOST_FAULTS) {
                break;
            }
            readingOf(candidate, style)
                    .ifPresentOrElse(chosen::add, () -> faults.add(RowProblems.whyUnread(candidate, style, guesses)));
        }
        if (faults.isEmpty()) {
            for (int row = 0; row < chosen.size(); row++) {
                requireOneMeaning(candidates.get(row), chosen.get(row), styles);
            }
            RowProblems.requireNoMisreading(chosen, style.notation(), statedPegs.isPresent());
        }
        return chosen;
    }

    /** The styles that suit the most lines, in order of first use. */
    private List<Style> likeliestStyles(Predicate<Reading> counts) {
        List<List<Reading>> lines = candidates.stream()
                .map(candidate -> candidate.readings().stream().filter(counts).toList())
                .toList();
        Map<Style, Long> suited = new LinkedHashMap<>();
        for (List<Reading> readings : lines) {
            readings.stream()
                    .filter(reading -> reading.feedback().notation() != Notation.ZERO)
                    .forEach(reading -> suited.computeIfAbsent(
                            new Style(reading.feedback().notation(), statedPegs.orElse(reading.pegs())),
                            style -> merit(style, lines)));
        }
        long most = suited.values().stream().max(Long::compare).orElse(0L);
        return suited.entrySet().stream()
                .filter(entry -> entry.getValue() == most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** By the lines that it suits; then by whether it spares every row too many key pegs; then by how usual it is. */
    private static long merit(Style style, List<List<Reading>> lines) {
        List<Reading> read = lines.stream()
                .flatMap(line -> line.stream().filter(style::suits).limit(1))
                .toList();
        return 4L * read.size()
                + (read.stream().anyMatch(Reading::hasTooManyKeys) ? 0 : 2)
                + (style.notation().isRare() ? 0 : 1);
    }

    private Optional<Reading> readingOf(Candidate candidate, Style style) {
        return candidate.readings().stream()
                .filter(style::suits)
                .min(Comparator.comparing(reading -> !guesses.isPlausible(reading.symbols())));
    }

    private void requireOneMeaning(Candidate candidate, Reading chosen, List<Style> styles) throws BadInput {
        for (Reading other : candidate.readings()) {
            boolean differs = !other.symbols().equals(chosen.symbols())
                    || !other.feedback().saysTheSameAs(chosen.feedback());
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
}
