package mastermind.presenter.panel;

import mastermind.game.Game;
import mastermind.game.Match;
import mastermind.game.Turn;
import mastermind.presenter.state.Tone;
import mastermind.wording.Words;

/** The headline of a match's game: whose turn it is, or who has won, and always the score. */
record MatchHeadline(Match match, Game game) {
    Headline headline() {
        int first = match.pointsOf(0, game.rules());
        int second = match.pointsOf(1, game.rules());
        String score = Words.text(
                "match.score", match.names().get(0), first, match.names().get(1), second);
        String maker = match.maker(match.shown());
        String breaker = match.breaker(match.shown());
        String which = Words.text("match.gameOf", match.shown() + 1, match.games());
        if (game.turn() == Turn.FRIEND_HIDES) {
            return new Headline(
                    Tone.NEUTRAL,
                    Words.text("match.makes", maker),
                    Words.sentences(
                            which, score, match.computer().isPresent() ? "" : Words.text("match.lookAway", breaker)));
        }
        if (!game.isOver()) {
            return new Headline(
                    Tone.NEUTRAL,
                    Words.text(
                            "match.breaks",
                            breaker,
                            game.rows().size() + 1,
                            game.rules().tries().orElseThrow()),
                    Words.sentences(which, score));
        }
        Match.Round round = match.played().get(match.shown());
        String ending = round.isBroken()
                ? Words.text("match.broken", breaker, round.guesses().size())
                : Words.text("match.unbroken", breaker);
        if (!match.isOver()) {
            return new Headline(
                    Tone.NEUTRAL,
                    ending,
                    Words.sentences(Words.text("match.points", round.points(game.rules())), score));
        }
        return new Headline(
                Tone.GOOD,
                first == second
                        ? Words.text("match.drawn")
                        : Words.text("match.won", match.names().get(first > second ? 0 : 1)),
                Words.sentences(score, Words.text("match.inGame", match.shown() + 1, ending)));
    }
}
