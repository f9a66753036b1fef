package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;

/** Cuts a typed text into its games. A new one starts where, after some rows and an empty line, a header is given again. */
public final class SeveralGames {
    private SeveralGames() {}

    public static List<List<Line>> in(List<Line> text) {
        List<List<Line>> games = new ArrayList<>();
        Set<String> given = new HashSet<>();
        Set<String> sinceTheGap = new HashSet<>();
        int start = 0;
        // The first empty line since the last row, if there has been a row.
        int gap = -1;
        boolean hasRows = false;
        for (int at = 0; at < text.size(); at++) {
            Line line = text.get(at);
            Optional<String> header = LineKinds.boardHeader(line).map(Headers.Header::name);
            if (line.isEmpty()) {
                gap = hasRows && gap < 0 ? at : gap;
            } else if (header.isPresent() && gap >= 0 && given.contains(header.get())) {
                games.add(text.subList(start, gap));
                given = new HashSet<>(sinceTheGap);
                given.add(header.get());
                sinceTheGap.clear();
                start = gap;
                gap = -1;
                hasRows = false;
            } else if (header.isPresent()) {
                (gap < 0 ? given : sinceTheGap).add(header.get());
            } else if (!LineKinds.isComment(line)
                    && !LineKinds.isBlank(line)
                    && !((gap >= 0 || !hasRows) && LineKinds.mayBeTitle(line))) {
                given.addAll(sinceTheGap);
                sinceTheGap.clear();
                hasRows = true;
                gap = -1;
            }
        }
        games.add(text.subList(start, text.size()));
        return games;
    }
}
