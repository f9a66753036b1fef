package mastermind.notation.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This record holds the rules, the known facts and the checked rows that headers or options state beside the pegs and
 * the colours. Saves, typed games, contest files, the command line and the form for a custom game all get their rules
 * through it.
 */
public record StatedRules(Map<RuleOption, String> values, List<Headers.Header> known, List<Headers.Header> checked) {
    public static final StatedRules NOTHING = new StatedRules(Map.of(), List.of(), List.of());

    /**
     * Returns what is stated for rows that are to join a game. They may come from a stricter game, so a usual value is
     * left open.
     */
    public static StatedRules of(Rules rules) {
        return new StatedRules(
                Stream.concat(rules.board().unusual().stream(), Stream.of(RuleOption.SCORING))
                        .distinct()
                        .collect(Collectors.toMap(option -> option, rules::valueOf)),
                List.of(),
                List.of());
    }

    /** Returns a header line for each rule that is not the usual one. */
    public static List<String> write(Rules rules) {
        return rules.unusual().stream()
                .map(option -> option.id() + ": " + rules.valueOf(option))
                .toList();
    }

    /** Returns these rules together with those of the headers, which may add to them but not disagree with them. */
    public StatedRules with(Headers headers) throws BadInput {
        Map<RuleOption, String> all = new HashMap<>(values);
        for (RuleOption option : RuleOption.values()) {
            Optional<Headers.Header> header = headers.find(option.id());
            if (header.isPresent()) {
                String written = valueIn(header.get(), option);
                if (!all.computeIfAbsent(option, absent -> written).equals(written)) {
                    throw header.get()
                            .line()
                            .bad(
                                    InputProblem.OPTION_DISAGREES,
                                    option.id(),
                                    header.get().value());
                }
            }
        }
        return new StatedRules(
                all,
                Stream.concat(headers.every(Headers.KNOWN).stream(), known.stream())
                        .toList(),
                Stream.concat(headers.every(Headers.CHECKED).stream(), checked.stream())
                        .toList());
    }

    public StatedRules withMarks() {
        Map<RuleOption, String> all = new HashMap<>(values);
        all.put(RuleOption.FEEDBACK, Spelling.of(FeedbackKind.SLOTS));
        return new StatedRules(all, known, checked);
    }

    /** Returns whether nothing is stated of the option. */
    public boolean lacks(RuleOption option) {
        return !values.containsKey(option);
    }

    public boolean forbidsLeadingZero() {
        return valueOf(RuleOption.LEADING_ZERO).equals("no");
    }

    public FeedbackKind told() {
        return constant(FeedbackKind.class, RuleOption.FEEDBACK);
    }

    /**
     * Returns the rules of a board of this size, with the usual ones for what is not stated. An error names the line.
     */
    public Rules on(int pegs, int colours, long line) throws BadInput {
        Repeats repeats = constant(Repeats.class, RuleOption.REPEATS);
        if (colours < Rules.fewestColours(pegs, repeats, true)) {
            throw new BadInput(line, InputProblem.TOO_FEW_COLOURS, pegs, colours);
        }
        if (colours < Rules.fewestColours(pegs, repeats, !forbidsLeadingZero())) {
            throw new BadInput(line, InputProblem.ONLY_A_ZERO);
        }
        if (told() == FeedbackKind.SLOTS
                && !constant(Scoring.class, RuleOption.SCORING).hasMarks()) {
            throw new BadInput(BadInput.NO_LINE, InputProblem.SCORING_WITHOUT_MARKS, valueOf(RuleOption.SCORING));
        }
        Rules rules = Rules.of(pegs, colours, this::valueOf);
        if (rules.isTooLargeForItsScoring()) {
            throw new BadInput(
                    line, InputProblem.TOO_LARGE_FOR_SCORING, pegs, colours, Rules.MAX_CODES_FOR_OTHER_SCORINGS);
        }
        return rules;
    }

    /** Returns the game that has these rows, with the facts and the checks that are stated of them. */
    public Game game(Rules rules, PegSet symbols, List<Clue> rows) throws BadInput {
        List<Clue> clues = new ArrayList<>(rows);
        for (int row : checkedRows(rows.size())) {
            clues.set(row, clues.get(row).checkedAs(clues.get(row).feedback()));
        }
        return Game.copiedFrom(new Position(rules, KnownText.read(known, rules, symbols), clues, 0), symbols);
    }

    /** Returns the rows that are said to be checked, counted from 0, in a game of so many rows. */
    public List<Integer> checkedRows(int rows) throws BadInput {
        List<Integer> all = new ArrayList<>();
        for (Headers.Header header : checked) {
            for (String number : header.value().split("[\\s,]+", -1)) {
                all.add(new Headers.Header(header.line(), header.name(), number).size(Expected.CHECKED_ROW, rows) - 1);
            }
        }
        return all;
    }

    private String valueOf(RuleOption option) {
        return values.getOrDefault(option, option.usual());
    }

    private <E extends Enum<E>> E constant(Class<E> type, RuleOption option) {
        return Spelling.read(type, valueOf(option)).orElseThrow();
    }

    /** Returns the header's value as the table spells it. Yes and no may be said in several ways. */
    private static String valueIn(Headers.Header header, RuleOption option) throws BadInput {
        String word = header.value().toLowerCase(Locale.ROOT);
        if (option == RuleOption.TRIES) {
            return String.valueOf(header.size(Expected.TRIES, Position.MAX_ROWS));
        }
        if (option.words().contains(word)) {
            return word;
        }
        if (option.words().contains("yes")) {
            return header.isYes() ? "yes" : "no";
        }
        throw option == RuleOption.FEEDBACK && word.equals("white")
                ? header.line().bad(InputProblem.WHITES_ALONE)
                : header.line().bad(InputProblem.UNKNOWN_VALUE, option.id(), header.value(), option.words());
    }
}
