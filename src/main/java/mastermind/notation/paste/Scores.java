package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.util.Comparator.comparingLong;
import static mastermind.notation.row.Notation.KEY_PEGS;
import static mastermind.notation.row.Notation.O_AND_X;
import static mastermind.notation.row.Notation.PAIR;
import static mastermind.notation.row.Notation.SIGNS_AFTER_DASH;
import static mastermind.notation.row.Notation.SINGLE;
import static mastermind.notation.row.Notation.X_AND_O;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.text.InputProblem.B_MAY_BE_A_MISS;
import static mastermind.notation.text.InputProblem.MARKS_NEED_HEADER;
import static mastermind.notation.text.InputProblem.MARKS_OF_WRONG_LENGTH;
import static mastermind.notation.text.InputProblem.NOT_MARKS;
import static mastermind.notation.text.InputProblem.NOT_ONE_COUNT;
import static mastermind.notation.text.InputProblem.NO_FEEDBACK;
import static mastermind.notation.text.InputProblem.TOO_MANY_KEYS;
import static mastermind.notation.text.InputProblem.WHITES_ALONE;
import static mastermind.rules.FeedbackKind.WHOLE;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.notation.paste.Layout.Row;
import mastermind.notation.paste.Wordings.Wording;
import mastermind.notation.row.Notation;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.notation.text.Spelling;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * This record scores the rows of a text. A text keeps to one notation, and a wording that is not in it becomes a
 * question.
 *
 * @param trusted whether the built-in forms may be believed, for this text as a whole
 */
record Scores(Layout layout, Notation notation, Legend legend, boolean trusted) {
    static Scores of(Layout layout, List<Line> comments) {
        List<Wording> wordings = layout.distinctWordings().toList();
        // Of two notations that suit as many wordings, that of the first row is taken.
        Notation commonest = Stream.concat(
                        wordings.stream().limit(1).flatMap(wording -> wording.forms.keySet().stream()),
                        Stream.of(Notation.values()))
                .max(comparingLong(each -> wordings.stream()
                        .filter(wording -> wording.forms.containsKey(each))
                        .count()))
                .orElseThrow();
        Legend legend = Legend.in(layout.othersAnd(comments), commonest);
        Notation notation = commonest == X_AND_O && legend.says() == Legend.Says.THE_REVERSE ? O_AND_X : commonest;
        // Some marks can be told from a dash, a minus or a miss only by the other rows. And among letters of one's own,
        // B and W need not be ours.
        boolean noPlus = wordings.stream().noneMatch(wording -> wording.text.contains("+"));
        boolean alwaysFull = layout.rows().size() > 1
                && wordings.stream()
                        .allMatch(wording -> wording.forms
                                        .getOrDefault(notation, Feedback.NONE)
                                        .keys()
                                == layout.pegs());
        boolean ownLetters = 2
                        * wordings.stream()
                                .filter(wording -> !wording.forms.containsKey(notation) && is(wording.text, "\\p{L}++"))
                                .count()
                >= wordings.size();
        boolean ambiguous = switch (notation) {
            case SIGNED -> noPlus;
            case SIGNS, SIGNS_AFTER_DASH -> noPlus || alwaysFull;
            case X_AND_O, O_AND_X -> alwaysFull || ownLetters;
            case KEY_PEGS, RED_AND_WHITE ->
                ownLetters
                        || wordings.stream()
                                .allMatch(wording -> is(wording.text, "[-\\s]++")
                                        && all(wording.text, "-").size() < layout.pegs());
            default -> false;
        };
        return new Scores(layout, notation, legend, legend.isFollowedBy(notation) && !ambiguous);
    }

    /**
     * Returns how the wording reads in this text's notation, whether or not that is believed. A lone 0 is no pair, but
     * may stand among marks.
     */
    Optional<Feedback> formOf(Wording wording) {
        return Optional.ofNullable(
                wording.text.equals("0") && notation.compareTo(KEY_PEGS) > 0
                        ? Feedback.NONE
                        : wording.forms.get(notation));
    }

    /** Returns the wordings that a built-in form scores, and no header. */
    List<Wording> builtIn() {
        return layout.distinctWordings()
                .filter(wording ->
                        trusted && wording.defined.isEmpty() && formOf(wording).isPresent())
                .toList();
    }

    /** Returns the row's feedback, or nothing if its wording is a question. */
    Optional<Feedback> of(Row row, Rules rules, boolean statedPegs) throws BadInput {
        Line line = row.line();
        String text = row.wording().text;
        int pegs = rules.pegs();
        Optional<Feedback> form = formOf(row.wording());
        if (row.wording().defined.isPresent()) {
            return Optional.of(checked(row.wording().defined.get(), line, rules));
        }
        // A lone dash is a divider with nothing after it, unless dashes are this text's white key pegs.
        if (text.isEmpty()
                || (pegs > 1
                        && is(text, "[-.]")
                        && form.orElse(Feedback.NONE).keys() == 0
                        && !(trusted && notation == SIGNS_AFTER_DASH))) {
            throw line.bad(NO_FEEDBACK);
        }
        if (rules.hasMarks() && (form.isEmpty() || is(text, "(?i)(?=.*b)(?=.*[gy])[bgy]++"))) {
            throw line.bad(form.isEmpty() ? NOT_MARKS : B_MAY_BE_A_MISS);
        }
        if (form.isEmpty() && is(text, "(?i)(?=.*[-.])[-.gy]{" + pegs + "}")) {
            throw line.bad(MARKS_NEED_HEADER);
        }
        if (is(text, "\\?\\s*+\\d++")) {
            throw line.bad(WHITES_ALONE);
        }
        if (form.isEmpty() || !trusted) {
            return Optional.empty();
        }
        Feedback said = form.get();
        // Counts that together pass the pegs are the maker's fault, if the row plainly says so. One count that passes
        // them is a typo, unless the row is as this program writes it.
        if (max(said.firstCount(), said.white()) > pegs
                ? !statedPegs || !row.wording().strict
                : said.keys() > pegs && notation == PAIR && !row.clear() && !statedPegs) {
            throw line.bad(TOO_MANY_KEYS, pegs, said.keys());
        }
        // Under a rule of one count, "2/4" is two of the four, and "2 black" says nothing of the whites.
        boolean oneCount = notation == PAIR
                ? said.white() == pegs || !has(text, "\\d\\W++\\d")
                : said.white() == 0
                        && (rules.feedback() == FeedbackKind.BLACK || notation == SINGLE || said.keys() == 0);
        return Optional.of(checked(
                rules.feedback().isOneCount() && said.isWhole() && oneCount
                        ? rules.feedback().of(new Score(said.black(), 0))
                        : said,
                line,
                rules));
    }

    private static Feedback checked(Feedback said, Line line, Rules rules) throws BadInput {
        FeedbackKind rule = rules.feedback();
        if (rule != WHOLE
                && said.kind() != rule
                && said.kind() != FeedbackKind.UNKNOWN
                && !said.equals(rules.told(rules.win()))) {
            throw line.bad(rules.hasMarks() ? NOT_MARKS : NOT_ONE_COUNT, Spelling.of(rule));
        }
        if (!rules.admits(said)) {
            throw line.bad(
                    rules.hasMarks() ? MARKS_OF_WRONG_LENGTH : MARKS_NEED_HEADER,
                    said.marks().slots(),
                    rules.pegs());
        }

        return said;
    }

    /**
     * Returns whether each row has a key letter for each peg, and some are out of order, as marks would be and counts
     * are not.
     */
    boolean looksLikeMarks() {
        List<String> keys = layout.distinctWordings()
                .map(wording -> replace(without(wording.text, "[\\s,;]"), "[-_·]", "."))
                .toList();
        return notation == KEY_PEGS
                && keys.stream().allMatch(row -> row.length() == layout.pegs())
                && keys.stream().anyMatch(row -> is(row, "(?i)(?!(?:b*w*|w*b*)\\.*$)[bw.]++"));
    }
}
