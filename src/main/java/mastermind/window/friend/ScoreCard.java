package mastermind.window.friend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;

/**
 * This card shows a match's points, with a line for each player and a column for each game. Between games, the number
 * of a game opens its review.
 */
public final class ScoreCard extends CardWriter {
    public ScoreCard(Shared shared) {
        super(shared, "score");
    }

    @Override
    protected void write() {
        Match.after(game).ifPresent(match -> {
            title("match.gameOf", match.shown() + 1, match.games());
            List<Part> cells = new ArrayList<>(List.of(muted(text("match.games"))));
            IntStream.range(0, match.games()).forEach(which -> cells.add(number(match, which)));
            cells.add(muted(text("match.total")));
            for (int player = 0; player < Match.PLAYERS; player++) {
                cells.add(strong(match.names().get(player)));
                for (int which = 0; which < match.games(); which++) {
                    boolean scored = which < match.played().size() && which % Match.PLAYERS == player;
                    cells.add(plain(
                            scored ? String.valueOf(match.played().get(which).points(game.rules())) : ""));
                }
                cells.add(strong(String.valueOf(match.pointsOf(player, game.rules()))));
            }
            body.add(table(match.games() + 2, cells));
        });
    }

    private Part number(Match match, int which) {
        String number = String.valueOf(which + 1);
        return game.isOver() && which < match.played().size() && which != match.shown()
                ? new Part.Button(
                                "review-game",
                                number,
                                () -> shared.starter()
                                        .start(new SavedGame(match.game(which, game.rules(), game.pegSet())), ""))
                        .styled(Part.Button.LINK)
                : muted(number);
    }
}
