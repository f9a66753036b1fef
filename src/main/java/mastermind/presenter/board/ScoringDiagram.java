package mastermind.presenter.board;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Pairing;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Why a guess earned its feedback: which of its pegs was paired with which of the secret's. */
public record ScoringDiagram(List<Face> guess, List<Face> secret, List<Pairing> pairings, List<Sentence> sentences) {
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
        List<String> absent = new ArrayList<>();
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
                absent.add(String.valueOf(slot + 1));
            }
        }
        if (!absent.isEmpty()) {
            sentences.add(names.words().text("why.absent", absent.size(), Words.list(absent)));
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
