package mastermind.notation.row;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Spelling;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * Feedback as it was written: the counts that were given, of which any may be {@link #UNKNOWN}.
 *
 * @param marks what it says as marks, if it can be read so. Key letters can, and are still counts
 */
public record WrittenFeedback(Notation notation, Map<CountWord, Integer> counts, Marks marks) {
    public static final WrittenFeedback NOTHING = new WrittenFeedback(Notation.NONE, Map.of());

    static final int UNKNOWN = -1;

    static final WrittenFeedback NOT_KNOWN = new WrittenFeedback(Notation.WORDED, Map.of(CountWord.BLACK, UNKNOWN));

    WrittenFeedback(Notation notation, Map<CountWord, Integer> counts) {
        this(notation, counts, Marks.ABSENT);
    }

    static WrittenFeedback of(Marks marks) {
        return new WrittenFeedback(
                Notation.MARKS,
                of(Notation.MARKS, marks.score().black(), marks.score().white()).counts,
                marks);
    }

    static WrittenFeedback of(Notation notation, int black, int white) {
        return new WrittenFeedback(notation, Map.of(CountWord.BLACK, black, CountWord.WHITE, white));
    }

    /** A question mark, or a total alone, is at home in any file. */
    boolean suits(Notation style) {
        return notation.suits(style)
                || counts.containsValue(UNKNOWN)
                || counts.keySet().equals(Set.of(CountWord.TOTAL));
    }

    /** A bare pair, as a heading that names its two counts means it. */
    WrittenFeedback under(List<CountWord> order) {
        return notation == Notation.PAIR && order.size() == 2
                ? new WrittenFeedback(
                        notation, Map.of(order.get(0), count(CountWord.BLACK), order.get(1), count(CountWord.WHITE)))
                : this;
    }

    /** Letters, as a legend that makes O the right place means them. */
    public WrittenFeedback withOExact() {
        return notation == Notation.X_AND_O ? of(notation, count(CountWord.WHITE), count(CountWord.BLACK)) : this;
    }

    public boolean makesBWhite() {
        return counts.containsKey(CountWord.BEFORE_B);
    }

    /** The fewest key pegs that it stands for. */
    public long keys() {
        return counts.containsKey(CountWord.TOTAL)
                ? count(CountWord.TOTAL)
                : counts.values().stream()
                        .mapToLong(count -> Math.max(0, count))
                        .sum();
    }

    boolean saysTheSameAs(WrittenFeedback other) {
        return Stream.of(CountWord.values()).allMatch(word -> count(word) == other.count(word));
    }

    /** What it means in a file where B is white, or else black, and on this board. */
    public Feedback meaning(Line line, boolean bIsWhite, Rules rules) throws BadInput {
        if (notation == Notation.MARKS && !rules.hasMarks()) {
            throw line.bad(InputProblem.MARKS_NEED_HEADER);
        }
        if (notation == Notation.MARKS) {
            return Feedback.of(marks.score());
        }
        Map<CountWord, Integer> given = new EnumMap<>(CountWord.class);
        for (Map.Entry<CountWord, Integer> count : counts.entrySet()) {
            CountWord kind = switch (count.getKey()) {
                case B -> bIsWhite ? CountWord.WHITE : CountWord.BLACK;
                case BEFORE_B -> CountWord.BLACK;
                default -> count.getKey();
            };
            if (given.put(kind, count.getValue()) != null) {
                throw line.bad(InputProblem.MIXED_FEEDBACK);
            }
        }
        FeedbackKind rule = rules.feedback();
        boolean oneCount = notation == Notation.SINGLE
                || notation == Notation.NONE
                || (rule == FeedbackKind.BLACK
                        && notation != Notation.PAIR
                        && given.getOrDefault(CountWord.WHITE, 0) == 0);
        // "2/4" is two of the four.
        if (rule.isOneCount() && notation == Notation.PAIR && count(CountWord.WHITE) == rules.pegs()) {
            return rule.of(new Score(Math.max(0, count(CountWord.BLACK)), 0));
        }
        Feedback said = plain(line, given);
        said = oneCount && said.isWhole() ? rule.of(new Score(said.black(), said.white())) : said;
        if (rule != FeedbackKind.WHOLE
                && said.kind() != rule
                && said.kind() != FeedbackKind.UNKNOWN
                && !said.equals(rules.told(rules.win()))) {
            throw rules.hasMarks()
                    ? line.bad(InputProblem.NOT_MARKS)
                    : line.bad(InputProblem.NOT_ONE_COUNT, Spelling.of(rule));
        }
        return said;
    }

    /** A count that is left out is 0, unless a total or a question mark stands beside it. */
    private static Feedback plain(Line line, Map<CountWord, Integer> given) throws BadInput {
        int absent = given.containsKey(CountWord.TOTAL) || given.containsValue(UNKNOWN) ? UNKNOWN : 0;
        int black = given.getOrDefault(CountWord.BLACK, absent);
        int white = given.getOrDefault(CountWord.WHITE, absent);
        int total = given.getOrDefault(CountWord.TOTAL, UNKNOWN);
        if (total != UNKNOWN) {
            if (Math.max(black, white) > total || (Math.min(black, white) != UNKNOWN && black + white != total)) {
                throw line.bad(InputProblem.COUNTS_DISAGREE, total);
            }
            if (black == UNKNOWN) {
                return white == UNKNOWN
                        ? FeedbackKind.TOTAL.of(new Score(total, 0))
                        : Feedback.of(total - white, white);
            }
            return Feedback.of(black, total - black);
        }
        if (black == UNKNOWN && white != UNKNOWN) {
            throw line.bad(InputProblem.WHITES_ALONE);
        }
        FeedbackKind kind = black == UNKNOWN ? FeedbackKind.UNKNOWN : FeedbackKind.BLACK;
        return white == UNKNOWN ? kind.of(new Score(Math.max(0, black), 0)) : Feedback.of(black, white);
    }

    public int count(CountWord word) {
        return counts.getOrDefault(word, 0);
    }
}
