package mastermind.notation.paste;

import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Symbols.ROW_NAMES;

import mastermind.notation.text.Line;

/**
 * This class removes from a line what is never part of a row: emphasis, pointers, dates, times, links, a solution that
 * is given away, and a remark at its end.
 */
final class Decoration {
    private static final String EMPHASIS =
            "(\\*{1,3}+|__(?=\\d))([^*_\\s][^*_]*+)\\1|_([\\p{L}\\d][^_]* \\p{L}{3,}+[.!]?)_";

    /** A date with a month or a day of one figure is left, since "2011-1-2" may be a row. */
    private static final String DATE =
            "(?:19|20)\\d\\d(?:([-/.])[01]\\d\\1[0-3]\\d(?:T[\\d:.]++Z?)?|年\\d++月\\d++日)|\\d\\d?([-/.])\\d\\d?\\2(?:19|20)\\d\\d|\\d\\d?([/.])\\d\\d?\\3\\d\\d"
                    + "|(?:\\d\\d?+(?:st|nd|rd|th|\\.)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+\\.?,? (?:\\d\\d?+(?:st|nd|rd|th)?,? )?(?:19|20)\\d\\d";

    private static final String NO_PART_OF_A_ROW = "(?i)\\b(?:" + DATE
            + "|\\d\\d?:[0-5]\\d(?::\\d\\d)?)(?![\\da-z])|^\\W*+(?:answer\\W++\\d{3,}+|solution\\W++\\w++)\\W*+$|(?<=(?-i:\\p{Lu})\\p{L}{2,15} )(?<!(?:code|"
            + ROW_NAMES + ") )20[1-3]\\d$|https?://\\S++|\\d{1,3}+\\s?%|\\s#\\s.*+";

    private Decoration() {}

    static Line removed(Line line) {
        return is(line, "[\\d\\s|]*+")
                ? line
                : line.with(replace(
                        replace(replace(line.text(), EMPHASIS, "$2$3"), "[👉⏩▶➤]", "->"), NO_PART_OF_A_ROW, " "));
    }
}
