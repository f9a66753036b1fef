package mastermind.notation.paste;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static mastermind.rules.FeedbackKind.WHOLE;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.Line;
import mastermind.rules.Feedback;

/** This class writes a player's answers into a text, as headers. */
public final class Answers {
    private Answers() {}

    public static String header(String words, Feedback score) {
        return Headers.MEANS + ": " + words + " = " + KeysText.write(score);
    }

    /** Returns the text with a header for these words at its top, in place of any that it had. */
    public static String define(String text, String words, Feedback score) {
        return put(text, header(words, score), old -> defines(old, words));
    }

    /**
     * Returns the text with each of these earlier headers that answers an open question of its game. The first that
     * suits is taken.
     */
    public static String recall(String text, GameRead read, List<String> earlier) {
        return read.questions().stream()
                        .filter(question -> question.answer().isEmpty())
                        .flatMap(question -> earlier.stream()
                                .filter(line -> Headers.parse(Line.cleaned(1, line))
                                        .filter(header -> defines(header, question.words()))
                                        .flatMap(header -> Wordings.scoreOf(header, WHOLE))
                                        .filter(said -> said.isWhole()
                                                && said.keys()
                                                        <= read.game().rules().pegs())
                                        .isPresent())
                                .limit(1))
                        .collect(joining("\n", "", "\n"))
                        .stripLeading()
                + text;
    }

    private static boolean defines(Header header, String words) {
        return header.name().equals(Headers.MEANS) && Wordings.keyOf(header).equals(Wordings.key(words));
    }

    /** Returns the text with this header above each game that had one like it, or else above the first. */
    public static String state(String text, String name, String value) {
        return put(text, name + ": " + value, old -> old.name().equals(name));
    }

    private static String put(String text, String header, Predicate<Header> isOld) {
        Set<Long> old = Line.allOf(text).stream()
                .filter(line -> LineKinds.header(line).filter(isOld).isPresent())
                .map(Line::number)
                .collect(toSet());
        return new TextEdit(
                        (old.isEmpty() ? Set.of(1L) : old)
                                .stream().collect(toMap(line -> line, line -> List.of(header))),
                        old)
                .appliedTo(text);
    }
}
