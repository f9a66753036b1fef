package mastermind.notation.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Match;
import mastermind.game.Strength;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.SetText;
import mastermind.notation.text.Spelling;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * This class writes and reads the lines of a save that describe a match. The line
 * {@code match: 4 1 no 77 person Ann Bob} holds the number of games, the game shown, whether hints are allowed, the
 * seed, the computer's strength or {@code person}, and the form-encoded names. Each {@code played} line holds a game's
 * number, its secret and its guesses, with the codes scrambled.
 */
final class MatchText {
    private static final String MATCH = "match";
    private static final String PLAYED = "played";
    private static final String PERSON = "person";
    private static final Pattern TERMS =
            Pattern.compile("(\\d{1,2}) (\\d{1,2}) (yes|no) (-?\\d{1,19}) (\\w++) (\\S++) (\\S++)");

    private MatchText() {}

    static List<String> write(Match match) {
        List<String> lines = new ArrayList<>(List.of(String.join(
                " ",
                MATCH + ": " + match.games(),
                String.valueOf(match.shown() + 1),
                match.allowsHints() ? "yes" : "no",
                String.valueOf(match.seed()),
                match.computer().map(Spelling::of).orElse(PERSON),
                SetText.encoded(match.names().get(0)),
                SetText.encoded(match.names().get(1)))));
        match.played()
                .forEach(round -> lines.add(Stream.concat(Stream.of(round.secret()), round.guesses().stream())
                        .map(SecretScrambler::scramble)
                        .collect(Collectors.joining(" ", PLAYED + ": " + lines.size() + " ", ""))));
        return lines;
    }

    static Optional<Match> read(Headers headers, Rules rules) throws BadInput {
        if (headers.find(MATCH).isEmpty()) {
            return Optional.empty();
        }
        List<Match.Round> played = new ArrayList<>();
        for (Headers.Header header : headers.every(PLAYED)) {
            played.add(round(header, played.size() + 1, rules));
        }
        Headers.Header header = headers.get(MATCH);
        Matcher terms = TERMS.matcher(header.value().replaceAll("\\s++", " "));
        try {
            if (!terms.matches()) {
                throw header.bad();
            }
            return Optional.of(new Match(
                    List.of(SetText.decoded(terms.group(6)), SetText.decoded(terms.group(7))),
                    terms.group(5).equals(PERSON)
                            ? Optional.empty()
                            : Optional.of(Spelling.read(Strength.class, terms.group(5))
                                    .orElseThrow(header::bad)),
                    Integer.parseInt(terms.group(1)),
                    terms.group(3).equals("yes"),
                    Long.parseLong(terms.group(4)),
                    played,
                    Integer.parseInt(terms.group(2)) - 1));
        } catch (IllegalArgumentException impossible) {
            throw header.bad();
        }
    }

    private static Match.Round round(Headers.Header header, int number, Rules rules) throws BadInput {
        List<String> words = List.of(header.value().split("\\s+"));
        List<Code> codes = words.stream()
                .skip(1)
                .flatMap(word -> SecretScrambler.unscramble(word).stream())
                .filter(rules::allowsGuess)
                .toList();
        if (!words.get(0).equals(String.valueOf(number))
                || codes.isEmpty()
                || codes.size() != words.size() - 1
                || codes.size() > Position.MAX_ROWS + 1
                || !rules.allowsSecret(codes.get(0))) {
            throw header.bad();
        }
        return new Match.Round(codes.get(0), codes.subList(1, codes.size()));
    }
}
