package mastermind.presenter.board;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Pairing;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Why a guess earned its feedback: which of its pegs was paired with which of the secret's. */
public record ScoringDiagram(List<Face> guess, List<Face> secret, List<Pairing> pairings, List<Sentence> sentences) {
    /** With what the row was scored, if that differs. */
    static ScoringDiagram of(Game game, Clue clue, Code secret) {
        ScoringDiagram plain = of(game, clue.guess(), secret);
        List<Sentence> sentences = new ArrayList<>(plain.sentences);
        if (!game.against(secret).rules().fits(clue, secret)) {
            sentences.add(
                    1,
                    Palette.of(game)
                            .sentence(
                                    Words.text("why.said", Names.onScreen(game).feedback(clue.feedback()))));
        }
        return new ScoringDiagram(plain.guess, plain.secret, plain.pairings, List.copyOf(sentences));
    }

    public static ScoringDiagram of(Game game, Code guess, Code secret) {
        Palette palette = Palette.of(game);
        Names names = Names.onScreen(game);
        Rules rules = game.against(secret).rules();
        List<Pairing> pairings = Pairing.of(guess, secret, rules.scoring());
        List<String> sentences = new ArrayList<>(List.of(
                names.words().text("why.total", names.feedback(Feedback.of(rules.score(secret, guess))))));
        if (rules.scoring() != Scoring.STANDARD) {
            sentences.add(Words.text("guide.scoring", names.fixes().habit(rules.scoring())));
        }

        for (int slot = 0; slot < guess.pegs(); slot++) {
            int at = slot;
            int colour = guess.colourAt(slot);
            List<Pairing> own =
                    pairings.stream().filter(pair -> pair.guessSlot() == at).toList();
            if (!own.isEmpty()) {
                own.forEach(pairing -> sentences.add(names.words()
                        .text(
                                pairing.black() ? "why.black" : "why.white",
                                at + 1,
                                names.colour(colour),
                                pairing.secretSlot() + 1)));
            } else if (pairings.stream()
                            .filter(pair -> guess.colourAt(pair.guessSlot()) == colour)
                            .map(Pairing::secretSlot)
                            .distinct()
                            .count()
                    < secret.count(colour)) {
                sentences.add(names.words().text("why.countedOnce", slot + 1, names.colour(colour)));
            } else if (secret.count(colour) > 0) {
                sentences.add(names.words().text("why.usedUp", slot + 1, names.colour(colour), secret.count(colour)));
            } else {
                sentences.add(names.words().text("why.absent", slot + 1, names.colour(colour)));
            }
        }
        return new ScoringDiagram(
                palette.of(guess),
                palette.of(secret),
                pairings,
                sentences.stream().map(palette::sentence).toList());
    }

    /** Worked examples: with no repeats, with a colour that the guess repeats, and with one that the secret does. */
    public static List<ScoringDiagram> examples() {
        Game game = Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()));
        return List.of(
                of(game, Code.of(0, 3, 4, 5), Code.of(0, 1, 2, 3)),
                of(game, Code.of(0, 1, 1, 4), Code.of(0, 2, 3, 1)),
                of(game, Code.of(2, 2, 2, 5), Code.of(2, 0, 5, 2)));
    }
}
