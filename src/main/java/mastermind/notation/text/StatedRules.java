package mastermind.notation.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This record holds the rules and the known facts that headers or options state, apart from the pegs and the colours.
 * Saves, typed games and contest files all get their rules through it.
 */
public record StatedRules(
        Optional<Repeats> repeats,
        Optional<Boolean> leadingZero,
        Optional<Scoring> scoring,
        Optional<FeedbackKind> feedback,
        Optional<Integer> tries,
        List<Headers.Header> known) {
    public static final StatedRules NOTHING = new StatedRules(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of());

    private interface Value<T> {
        T of(Headers.Header header) throws BadInput;
    }

    /**
     * Returns the rules under which to read rows that are to join a game. It states the scoring, and any rule about
     * repeats, a leading zero or the feedback that is not the usual one. The rest are left open, because the rows may
     * come from a stricter game.
     */
    public static StatedRules of(Rules rules) {
        return new StatedRules(
                Optional.of(rules.repeats()).filter(repeats -> repeats != Repeats.YES),
                Optional.of(rules.leadingZero()).filter(allowed -> !allowed),
                Optional.of(rules.scoring()),
                Optional.of(rules.feedback()).filter(told -> told != FeedbackKind.WHOLE),
                Optional.empty(),
                List.of());
    }

    /** Returns a header line for each rule that differs from the usual one. */
    public static List<String> write(Rules rules) {
        return Stream.of(
                        rules.secretRepeats() ? "" : Headers.REPEATS + ": " + Spelling.of(rules.repeats()),
                        rules.leadingZero() ? "" : Headers.LEADING_ZERO + ": no",
                        rules.scoring() == Scoring.STANDARD
                                ? ""
                                : Headers.SCORING + ": " + Spelling.of(rules.scoring()),
                        rules.feedback() == FeedbackKind.WHOLE
                                ? ""
                                : Headers.FEEDBACK + ": " + Spelling.of(rules.feedback()),
                        rules.tries().isEmpty()
                                ? ""
                                : Headers.TRIES + ": " + rules.tries().getAsInt())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /**
     * Returns these rules together with those that the headers state. It throws if a header disagrees with a rule that
     * is already stated.
     */
    public StatedRules with(Headers headers) throws BadInput {
        return new StatedRules(
                agreed(repeats, headers.find(Headers.REPEATS), StatedRules::repeats),
                agreed(leadingZero, headers.find(Headers.LEADING_ZERO), Headers.Header::isYes),
                agreed(scoring, headers.find(Headers.SCORING), StatedRules::scoring),
                agreed(feedback, headers.find(Headers.FEEDBACK), StatedRules::feedback),
                agreed(tries, headers.find(Headers.TRIES), header -> header.size(Expected.TRIES, Position.MAX_ROWS)),
                Stream.concat(headers.every(Headers.KNOWN).stream(), known.stream())
                        .toList());
    }

    public StatedRules withMarks() {
        return new StatedRules(repeats, leadingZero, scoring, Optional.of(FeedbackKind.SLOTS), tries, known);
    }

    public FeedbackKind told() {
        return feedback.orElse(FeedbackKind.WHOLE);
    }

    /**
     * Returns the rules for a board of this size, with the usual rule wherever none is stated. An error about the size
     * names the given line.
     */
    public Rules on(int pegs, int colours, long line) throws BadInput {
        Repeats repeating = repeats.orElse(Repeats.YES);
        Scoring scored = scoring.orElse(Scoring.STANDARD);
        if (colours < Rules.fewestColours(pegs, repeating, true)) {
            throw new BadInput(line, InputProblem.TOO_FEW_COLOURS, pegs, colours);
        }
        if (colours < Rules.fewestColours(pegs, repeating, leadingZero.orElse(true))) {
            throw new BadInput(line, InputProblem.ONLY_A_ZERO);
        }
        if (told() == FeedbackKind.SLOTS && !scored.hasMarks()) {
            throw new BadInput(BadInput.NO_LINE, InputProblem.SCORING_WITHOUT_MARKS, Spelling.of(scored));
        }
        Rules rules = new Rules(
                pegs,
                colours,
                repeating,
                leadingZero.orElse(true),
                scored,
                told(),
                tries.stream().mapToInt(rows -> rows).findAny());
        if (rules.isTooLargeForItsScoring()) {
            throw new BadInput(
                    line, InputProblem.TOO_LARGE_FOR_SCORING, pegs, colours, Rules.MAX_CODES_FOR_OTHER_SCORINGS);
        }
        return rules;
    }

    private static <T> Optional<T> agreed(Optional<T> option, Optional<Headers.Header> header, Value<T> value)
            throws BadInput {
        if (header.isEmpty()) {
            return option;
        }
        T written = value.of(header.get());
        if (!option.orElse(written).equals(written)) {
            throw header.get()
                    .line()
                    .bad(
                            InputProblem.OPTION_DISAGREES,
                            header.get().name(),
                            header.get().value());
        }
        return Optional.of(written);
    }

    private static Repeats repeats(Headers.Header header) throws BadInput {
        if (header.value().equalsIgnoreCase(Spelling.of(Repeats.GUESSES))) {
            return Repeats.GUESSES;
        }
        return header.isYes() ? Repeats.YES : Repeats.NO;
    }

    private static Scoring scoring(Headers.Header header) throws BadInput {
        return Spelling.read(Scoring.class, header.value())
                .orElseThrow(() ->
                        header.line().bad(InputProblem.UNKNOWN_SCORING, header.value(), Spelling.all(Scoring.class)));
    }

    private static FeedbackKind feedback(Headers.Header header) throws BadInput {
        if (header.value().equalsIgnoreCase("white")) {
            throw header.line().bad(InputProblem.WHITES_ALONE);
        }
        return Spelling.read(FeedbackKind.class, header.value())
                .filter(FeedbackKind.RULES::contains)
                .orElseThrow(header::bad);
    }
}
