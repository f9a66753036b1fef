package mastermind.notation.paste;

import static java.util.stream.Collectors.toSet;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.matcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Notation;
import mastermind.notation.text.Line;

/** A legend holds what the lines around the rows say that the key pegs mean, and which lines say it. */
record Legend(Says says, List<Line> lines) {
    enum Says {
        NOTHING,
        THE_USUAL,
        THE_REVERSE,
        SOMETHING_ELSE
    }

    static Legend in(Stream<Line> others, Notation notation) {
        // The first group is the mark that usually stands for a peg in place.
        String marks = switch (notation) {
            case X_AND_O -> "(?i)\\b(?:(x)|o)\\b";
            case SIGNS, SIGNS_AFTER_DASH, SIGNED -> "(?<![\\p{L}\\d])(?:(\\+)|-)(?![\\p{L}\\d>])";
            default -> "(?i)(\\b(?:blacks?|reds?|bulls?|b)\\b|[●⚫])|\\b(?:whites?|cows?|w)\\b|[○⚪]";
        };
        List<Line> lines =
                others.filter(line -> !statements(line.text(), marks).isEmpty()).toList();
        Set<Says> said = lines.stream()
                .flatMap(line -> statements(line.text(), marks).stream())
                .collect(toSet());
        return new Legend(
                said.size() > 1 ? Says.SOMETHING_ELSE : said.stream().findAny().orElse(Says.NOTHING), lines);
    }

    /**
     * Returns what the line says about each mark that it explains. A mark is explained by the words up to the next
     * mark, or by the words before it if the line ends in a mark.
     */
    private static List<Says> statements(String text, String marks) {
        List<MatchResult> found = matcher(text, marks).results().toList();
        String[] between = matcher(text, marks).pattern().split(text.toLowerCase(Locale.ROOT), -1);
        List<Says> said = new ArrayList<>();
        for (int at = 0;
                at < found.size() && (found.size() > 1 || has(text, "[=:]|\\b(?:means?|for|shows?)\\b"));
                at++) {
            String words = between[has(between[between.length - 1], "\\w") ? at + 1 : at];
            boolean misplaced = has(words, KeyPegWords.WHITE + "|\\b(?:only|wrong|not|another|elsewhere)\\b");
            if (has(words, "^[^.;,]*\\b(?:miss|absent|not in the (?:code|secret))\\b")) {
                said.add(Says.SOMETHING_ELSE);
            } else if (misplaced || has(words, KeyPegWords.BLACK + "|\\b(?:place|position)\\b")) {
                said.add(misplaced == (found.get(at).group(1) == null) ? Says.THE_USUAL : Says.THE_REVERSE);
            }
        }
        return said;
    }

    /**
     * Returns whether the built-in forms can follow this legend. They follow the usual meanings, and X and O either way
     * round.
     */
    boolean isFollowedBy(Notation notation) {
        return says.compareTo(Says.THE_REVERSE) < 0 || notation == Notation.O_AND_X;
    }
}
