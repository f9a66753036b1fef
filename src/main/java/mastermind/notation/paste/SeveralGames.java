package mastermind.notation.paste;

import static java.lang.Math.max;
import static mastermind.notation.row.Patterns.has;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.notation.text.Line;

/**
 * This class cuts a typed text into its games. A new game starts where, after some rows and an empty line, a header of
 * the board is given again.
 */
public final class SeveralGames {
    private static final int MOST_LINES_BETWEEN_GAMES = 20;

    private SeveralGames() {}

    public static List<List<Line>> in(List<Line> text) {
        List<List<Line>> games = new ArrayList<>();
        List<Optional<String>> headers =
                text.stream().map(LineKinds::boardHeader).toList();
        int start = 0;
        for (int at = 0; at < text.size(); at++) {
            int length =
                    headers.get(at).isPresent() && headers.subList(start, at).lastIndexOf(headers.get(at)) >= 0
                            ? lengthOfGame(text.subList(start, at))
                            : 0;
            if (length > 0) {
                games.add(text.subList(start, start + length));
                start += length;
            }
        }
        games.add(text.subList(start, text.size()));
        // A "means" header applies to every game of the text.
        List<Line> means =
                text.stream().filter(line -> has(line, "(?i)^\\s*+means\\s*+:")).toList();
        return games.stream()
                .map(game -> Stream.concat(game.stream(), means.stream()).toList())
                .toList();
    }

    /** Returns how many lines there are up to the first empty one below the last row, or 0 if there is none. */
    private static int lengthOfGame(List<Line> lines) {
        int gap = 0;
        for (int at = lines.size() - 1; at >= max(0, lines.size() - MOST_LINES_BETWEEN_GAMES); at--) {
            Line line = lines.get(at);
            if (line.isEmpty()) {
                gap = at + 1;
            } else if (!line.isComment()
                    && LineKinds.header(line).isEmpty()
                    && (!LineKinds.mayBeTitle(line) || (gap > 0 && has(line, "\\d|\\p{Lu}{3}")))) {
                return gap;
            }
        }
        return 0;
    }
}
