package mastermind.wording;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Feedback;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;

/**
 * A vocabulary gives the sentences for one kind of board. Most sentences suit both. Where a sentence speaks of colours
 * or pegs, the bundle has another whole sentence for digits, under the same key with {@code @digits} after it.
 */
public enum Vocabulary {
    COLOURS,
    /** The code is made of the digits 0 to 9, as in a lock or in Bulls and Cows. */
    DIGITS;

    private static final PegSet TEN_DIGITS = Alphabets.fromZero(10);

    /** A choice on argument 3 is turned into one on argument 13, which holds the count of argument 3. */
    private static final int COUNTS_FROM = 10;

    public static Vocabulary of(Game game) {
        return game.pegSet().equals(TEN_DIGITS) ? DIGITS : COLOURS;
    }

    public String text(String key, Object... arguments) {
        Language language = Language.inUse();
        String own = this == DIGITS && language.has(key + "@digits") ? key + "@digits" : key;
        if (arguments.length == 0) {
            return language.text(own);
        }
        Object[] withCounts = Arrays.copyOf(arguments, 2 * COUNTS_FROM, Object[].class);
        for (int at = 0; at < arguments.length; at++) {
            withCounts[COUNTS_FROM + at] = arguments[at] instanceof Listed list ? list.count() : arguments[at];
        }
        return language.format(own, withCounts);
    }

    /** Returns the text under {@code family.the-constant}. A test sees that each constant of a family has one. */
    public String textOf(String family, Enum<?> constant, Object... arguments) {
        return text(family + "." + Words.id(constant), arguments);
    }

    /** Returns the size of the board and each rule that is not the usual one, as in "4 pegs, 6 colours, no repeats". */
    public String board(Rules rules) {
        Stream<String> unusual = rules.unusual().stream().map(option -> rule(option, rules.valueOf(option)));
        return Words.items(Stream.concat(Stream.of(text("board.size", rules.pegs(), rules.colours())), unusual)
                .toList());
    }

    /** Returns the label of one value of a rule option, such as "no repeats". */
    public String rule(RuleOption option, String value) {
        return option == RuleOption.TRIES
                ? text("board.tries", Integer.parseInt(value))
                : text("rule." + option.id() + "." + value);
    }

    /** Returns a score as the argument of a sentence, such as "1 in place and 2 misplaced". */
    public String feedback(Feedback feedback) {
        return textOf(
                "feedback", feedback.kind(), feedback.black(), feedback.white(), feedback.total(), feedback.marks());
    }

    /** Returns what the key pegs mean, with a line for each kind that was earned. */
    public List<String> meaning(Feedback feedback) {
        String inPlace = text("score.inPlace", feedback.black());
        String misplaced = text("score.misplaced", feedback.white());
        return switch (feedback.kind()) {
            case WHOLE, SLOTS ->
                feedback.total() == 0
                        ? List.of(text("score.nothing"))
                        : Stream.of(feedback.black() > 0 ? inPlace : "", feedback.white() > 0 ? misplaced : "")
                                .filter(line -> !line.isEmpty())
                                .toList();
            case BLACK -> List.of(inPlace, text("score.restUnknown"));
            case TOTAL, UNKNOWN -> List.of(feedback(feedback));
        };
    }
}
