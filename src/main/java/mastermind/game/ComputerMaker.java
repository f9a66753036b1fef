package mastermind.game;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/** This code-maker is the computer, which scores in one of the styles of {@link Maker}. */
public record ComputerMaker(Maker style, long seed, Optional<Code> secret) implements CodeMaker {
    private static final int MOST_USUAL_TRIES = 100;

    public static ComputerMaker dealt(Rules rules, Maker style, long seed) {
        return new ComputerMaker(
                style,
                seed,
                style.isDealt() ? Optional.of(Deal.secret(rules, seed).code()) : Optional.empty());
    }

    /**
     * Returns the default number of tries, which is at most 100. With both counts it is the pegs plus the colours,
     * which gives ten on the classic board. Blacks alone add a try for each peg. A total says nothing about order, so
     * totals add a try for each order of the pegs. Marks test a colour in every slot at once, so they need fewer tries.
     */
    public static OptionalInt usualTries(Rules rules) {
        long more = switch (rules.feedback()) {
            case WHOLE, UNKNOWN -> 0;
            case SLOTS -> (rules.colours() - 1) / rules.pegs() + 1 - rules.colours();
            case BLACK -> rules.pegs();
            case TOTAL -> LongStream.rangeClosed(1, rules.pegs()).reduce(1, Math::multiplyExact);
        };
        return OptionalInt.of((int) Math.min(rules.pegs() + rules.colours() + more, MOST_USUAL_TRIES));
    }

    /** Returns the rules with the usual number of tries, unless they already have a limit. */
    public static Rules withSomeTries(Rules rules) {
        return rules.tries().isPresent() ? rules : rules.withTries(usualTries(rules));
    }

    @Override
    public CodeMaker withSecret(Optional<Code> code) {
        return new ComputerMaker(style, seed, code);
    }

    @Override
    public Turn turn(boolean guessWaits) {
        if (guessWaits) {
            return Turn.COMPUTER_SCORES;
        }
        return style == Maker.FRIEND && secret.isEmpty() ? Turn.FRIEND_HIDES : Turn.PLAYER_GUESSES;
    }

    @Override
    public Optional<Score> answer(Rules rules, int rows, Code guess) {
        return secret.filter(code -> style != Maker.LIAR)
                .map(code -> rules.score(code, guess))
                .map(truth -> style == Maker.SHADY ? Deal.shadyScore(rules, seed, rows, guess, truth) : truth);
    }

    @Override
    public Optional<Opponent> opponent() {
        return Optional.of(style);
    }

    @Override
    public Optional<Scoring> dealtScoring(Rules rules) {
        return secret.map(code -> Deal.secret(rules, seed).scoring());
    }

    @Override
    public int lies() {
        return style == Maker.LIAR ? 1 : 0;
    }

    @Override
    public boolean allowsAccusing() {
        return style == Maker.SHADY;
    }

    @Override
    public OptionalLong replaySeed() {
        return style == Maker.FRIEND ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    /** Returns the rules with no limit, if their limit is the usual one. */
    public static Rules withoutUsualTries(Rules rules) {
        return rules.tries().equals(usualTries(rules)) ? rules.board() : rules;
    }
}
