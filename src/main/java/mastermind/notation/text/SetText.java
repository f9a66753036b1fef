package mastermind.notation.text;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.NamedSet;
import mastermind.game.PegLook;

/**
 * This class writes and reads a named set on one line, as in {@code Our+board red 2a66dc:light+blue hole:empty}. The
 * line holds the title, the colour of the key pegs, and the paint and name of each peg. Names are form-encoded, so they
 * can hold any character.
 */
public final class SetText {
    private static final String HOLE = "hole";
    private static final Pattern PEG = Pattern.compile("(hole|[0-9a-f]{6}):(.+)");

    private SetText() {}

    public static String write(NamedSet set) {
        Stream<String> pegs = set.pegs().stream()
                .map(peg -> (peg.paint() == PegLook.HOLE ? HOLE : String.format(Locale.ROOT, "%06x", peg.paint())) + ":"
                        + encoded(peg.name()));
        return Stream.concat(Stream.of(encoded(set.title()), set.redKeys() ? "red" : "black"), pegs)
                .collect(Collectors.joining(" "));
    }

    /** Returns the set that the text describes, or nothing if the text is malformed. */
    public static Optional<NamedSet> read(String text) {
        List<String> words = List.of(text.strip().split("\\s+"));
        if (words.size() < 3 || !words.get(1).matches("red|black")) {
            return Optional.empty();
        }
        try {
            return Optional.of(new NamedSet(
                    decoded(words.get(0)),
                    words.stream().skip(2).map(SetText::peg).toList(),
                    words.get(1).equals("red")));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static PegLook peg(String word) {
        Matcher peg = PEG.matcher(word);
        if (!peg.matches()) {
            throw new IllegalArgumentException("no peg: " + word);
        }
        return new PegLook(
                decoded(peg.group(2)), peg.group(1).equals(HOLE) ? PegLook.HOLE : Integer.parseInt(peg.group(1), 16));
    }

    /** Returns the text form-encoded, so that it is a single word whatever it holds. */
    public static String encoded(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8);
    }

    /** Reverses {@link #encoded}, and throws {@link IllegalArgumentException} if the word has a malformed escape. */
    public static String decoded(String word) {
        return URLDecoder.decode(word, StandardCharsets.UTF_8);
    }
}
