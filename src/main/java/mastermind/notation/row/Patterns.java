package mastermind.notation.row;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.notation.text.Line;

/** This class applies regular expressions to a text. Each is compiled once, when it is first needed. */
public final class Patterns {
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private Patterns() {}

    public static Matcher matcher(String text, String regex) {
        return COMPILED.computeIfAbsent(regex, Pattern::compile).matcher(text);
    }
    /** Returns whether the whole text matches. */
    public static boolean is(String text, String regex) {
        return matcher(text, regex).matches();
    }
    /** Returns whether some part of the text matches. */
    public static boolean has(String text, String regex) {
        return matcher(text, regex).find();
    }

    public static boolean is(Line line, String regex) {
        return is(line.text(), regex);
    }

    public static boolean has(Line line, String regex) {
        return has(line.text(), regex);
    }

    public static String replace(String text, String regex, String replacement) {
        return matcher(text, regex).replaceAll(replacement);
    }

    public static String without(String text, String regex) {
        return replace(text, regex, "");
    }

    public static List<String> all(String text, String regex) {
        return matcher(text, regex).results().map(MatchResult::group).toList();
    }
}
