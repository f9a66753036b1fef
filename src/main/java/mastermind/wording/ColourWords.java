package mastermind.wording;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mastermind.game.ColourName;
import mastermind.notation.text.Headers;

/** This class gives the names of the colours in the window's language. A game keeps them in English. */
public final class ColourWords {
    private ColourWords() {}

    /** Returns the name to show for an English name. A name that is not known stays as it is. */
    public static String shown(String name) {
        return ColourName.byWord(name)
                .filter(any -> Language.inUse() != Language.ENGLISH)
                .map(colour -> spellings(colour).get(0))
                .orElse(name.equals("empty") ? Words.text("peg.empty") : name);
    }

    /** Returns the text with English names for the colours of its guesses. A text that lists its colours keeps them. */
    public static String inEnglish(String text) {
        if (Language.inUse() == Language.ENGLISH || text.contains(Headers.COLOURS + ":")) {
            return text;
        }
        NavigableMap<String, String> english = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (ColourName colour : ColourName.values()) {
            spellings(colour).forEach(name -> english.put(name, colour.word()));
        }
        // In descending order, a name comes before a shorter one with which it starts.
        String name = "(?iu:(?<!\\p{IsLatin})(?:" + String.join("|", english.descendingKeySet()) + ")(?!\\p{IsLatin}))";
        String and = Pattern.quote(Words.text("list.and", "", "").strip()) + "(?!\\p{IsLatin})";
        String listed = "(?:" + name + "(?:[\\h,，、]|" + and + ")*+)";
        Pattern oneName = Pattern.compile(name);
        Pattern noOtherWords = Pattern.compile("(?:[^:：]*+[:：])?+(?:" + listed + "|\\P{L})*+");
        // Among other words only a guess is translated, so that a question quotes a score as it was written.
        Pattern guess = Pattern.compile(listed + "{2,}+");
        Pattern guessOrKeyPegs = Pattern.compile(listed + "++");
        Function<MatchResult, String> translated = run -> oneName.matcher(run.group())
                .results()
                .map(found -> english.get(found.group()))
                .collect(Collectors.joining(" ", " ", " "));
        return text.lines()
                .map(line -> (noOtherWords.matcher(line).matches() ? guessOrKeyPegs : guess)
                        .matcher(line)
                        .replaceAll(translated))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> spellings(ColourName colour) {
        return List.of(Words.of("colour", colour).split("\\|"));
    }
}
