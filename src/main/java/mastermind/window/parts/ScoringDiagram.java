package mastermind.window.parts;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.rules.Pairing;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.wording.Names;

/**
 * A diagram shows why a guess earned its score: which of its pegs was paired with which of the secret's, and a sentence
 * for each slot.
 */
public record ScoringDiagram(List<Face> guess, List<Face> secret, List<Pairing> pairings, List<Sentence> sentences) {
    public static ScoringDiagram of(Game game, Code guess, Code secret) {
        Palette palette = Palette.of(game);
        Names names = Names.onScreen(game);
        Scoring scoring = game.against(secret).rules().scoring();
        List<Pairing> pairings = Pairing.of(guess, secret, scoring);
        List<String> sentences =
                new ArrayList<>(scoring == Scoring.STANDARD ? List.of() : List.of(names.scoring(scoring)));
        for (int slot = 0; slot < guess.pegs(); slot++) {
            sentences.add(
                    names.text(outcome(slot, guess, secret, pairings), slot + 1, names.colour(guess.colourAt(slot))));
        }
        return new ScoringDiagram(
                palette.of(guess),
                palette.of(secret),
                pairings,
                sentences.stream().map(palette::sentence).toList());
    }

    /**
     * Returns three worked examples: one with no repeats, one where the guess repeats a colour, and one where the
     * secret does.
     */
    public static List<ScoringDiagram> examples() {
        Game game = Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()));
        return List.of(
                of(game, Code.of(0, 3, 4, 5), Code.of(0, 1, 2, 3)),
                of(game, Code.of(0, 1, 1, 4), Code.of(0, 2, 3, 1)),
                of(game, Code.of(2, 2, 2, 5), Code.of(2, 0, 5, 2)));
    }

    /** Returns the key of the sentence that says what the peg in this slot earns. */
    private static String outcome(int slot, Code guess, Code secret, List<Pairing> pairings) {
        return pairings.stream()
                .filter(pair -> pair.guessSlot() == slot)
                .map(pair -> pair.black() ? "why.inPlace" : "why.misplaced")
                .findFirst()
                .orElse(secret.count(guess.colourAt(slot)) > 0 ? "why.usedUp" : "why.absent");
    }
}
