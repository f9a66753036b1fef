package mastermind.window.kind;

import java.util.List;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;

/** This kind of game is one game of a match. Its headline says whose turn it is, or who has won. */
final class MatchGame extends GameKind {
    /** This is the match as it stands, with this game among those played if it is over. */
    private final Match match;

    MatchGame(Shared shared, Match match) {
        super(shared);
        this.match = match;
    }

    @Override
    protected void write() {
        String breaker = match.breaker(match.shown());
        if (game.turn() == Turn.FRIEND_HIDES) {
            title("match.makes", match.maker(match.shown()));
            add(match.computer().isPresent() ? "" : text("match.lookAway", breaker));
        } else if (!game.isOver()) {
            title(
                    "match.breaks",
                    breaker,
                    game.rows().size() + 1,
                    game.rules().tries().orElseThrow());
            add(goal());
            offerHint();
        } else {
            ended(breaker);
        }
    }

    @Override
    public List<Part> menus() {
        return List.of();
    }

    @Override
    public boolean allowsHints() {
        return match.allowsHints() && super.allowsHints();
    }

    /** "New game" starts an ordinary game, and the match is kept. */
    @Override
    public void startNew() {
        shared.starter().startAnother(shared.newGames().another(shared.ordinaryGame()));
    }

    @Override
    SavedGame next() {
        Match next = match.isOver() ? match.rematch(shared.newGames().seedForMatch()) : match;
        return new SavedGame(next.game(next.played().size(), game.rules(), game.pegSet()));
    }

    @Override
    String giveUpQuestion() {
        return text("ask.giveUpMatch", match.maker(match.shown()), Match.pointsIfUnbroken(game.rules()));
    }

    private void ended(String breaker) {
        Match.Round round = match.played().get(match.shown());
        String outcome = text(
                round.isBroken() ? "match.broken" : "match.unbroken",
                breaker,
                round.guesses().size());
        int lead = match.pointsOf(0, game.rules()) - match.pointsOf(1, game.rules());
        if (match.isOver()) {
            tone = Tone.GOOD;
            title(lead == 0 ? "match.drawn" : "match.won", match.names().get(lead > 0 ? 0 : 1));
        } else {
            title("match.points", match.maker(match.shown()), round.points(game.rules()));
        }
        add(outcome);
        foot.add(main(match.isOver() ? "again.match" : "again.matchGame", this::startNext));
    }

    /**
     * Returns the sentence that says by which row the breaker must win to get ahead. It is said only in the second game
     * of each pair, when both players have made as many codes.
     */
    private String goal() {
        int maker = match.shown() % Match.PLAYERS;
        int level = match.pointsOf(1 - maker, game.rules()) - match.pointsOf(maker, game.rules());
        int row = game.rows().size() + 1;
        if (maker == 0 || level < row || level > Match.pointsIfUnbroken(game.rules())) {
            return "";
        }
        boolean last = match.shown() + 1 == match.games();
        return level == row ? text("match.toDraw") : text(last ? "match.toWin" : "match.toLead", level - 1);
    }
}
