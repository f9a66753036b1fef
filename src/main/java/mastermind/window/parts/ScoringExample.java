package mastermind.window.parts;

import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** An example holds a secret and a guess on the classic pegs, and the scores that some scorings give the guess. */
public record ScoringExample(List<Face> secret, List<Face> guess, List<Answer> answers) {
    public record Answer(Feedback feedback, String caption) {}

    /**
     * Returns an example that the two scorings score differently, with the answer of the one in force first. Both
     * scorings must be known, and must suit the board.
     */
    public static ScoringExample telling(Scoring inForce, Scoring other, Rules rules, List<String> captions) {
        Scoring shown = Stream.concat(Stream.of(other), Stream.of(Scoring.values()))
                .filter(each -> !answer(inForce, each, rules).equals(answer(other, each, rules)))
                .findFirst()
                .orElse(other);
        return of(
                shown,
                List.of(
                        new Answer(answer(inForce, shown, rules), captions.get(0)),
                        new Answer(answer(other, shown, rules), captions.get(1))));
    }

    /** Returns a known scoring's own example, with the score that it gives. */
    public static ScoringExample of(Scoring scoring, Rules rules) {
        return of(scoring, List.of(new Answer(answer(scoring, scoring, rules), "")));
    }

    private static ScoringExample of(Scoring shown, List<Answer> answers) {
        Palette classic = Palette.made(Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours())));
        return new ScoringExample(classic.of(shown.exampleSecret()), classic.of(shown.exampleGuess()), answers);
    }

    private static Feedback answer(Scoring by, Scoring shown, Rules rules) {
        return Feedback.of(
                rules.hasMarks() && by.hasMarks()
                        ? by.marks(shown.exampleSecret(), shown.exampleGuess()).score()
                        : by.score(shown.exampleSecret(), shown.exampleGuess()));
    }
}
