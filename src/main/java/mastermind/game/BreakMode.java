package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.LongStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** The player guesses, and the computer scores. The {@code id} tells this game from a replay of its seed. */
public record BreakMode(Maker maker, long seed, int rowLimit, Optional<Code> secret, long id) implements Mode {
    private static final int MOST_USUAL_ROWS = 100;

    public BreakMode {
        if (rowLimit < 1 || rowLimit > Position.MAX_ROWS) {
            throw new IllegalArgumentException("no such row limit: " + rowLimit);
        }
    }

    public static BreakMode start(Rules rules, Maker maker, long seed, int rowLimit, long id) {
        Optional<Code> secret = maker.isDealt() ? Optional.of(Deal.secret(rules, seed)) : Optional.empty();
        return new BreakMode(maker, seed, rowLimit, secret, id);
    }

    /** Ten rows on the classic board, and always enough to try each colour. A total says nothing of order, so every order may need a row. */
    public static int usualRowLimit(Rules rules) {
        long more = switch (rules.feedback()) {
            case WHOLE, UNKNOWN -> 0;
            case BLACK -> rules.pegs();
            case TOTAL -> LongStream.rangeClosed(1, rules.pegs()).reduce(1, Math::multiplyExact);
        };
        return (int) Math.min(rules.pegs() + rules.colours() + more, MOST_USUAL_ROWS);
    }

    @Override
    public <T> T match(
            Function<BreakMode, T> breaking,
            Function<MakeMode, T> making,
            Function<AssistMode, T> assisting,
            Function<PuzzleMode, T> puzzling) {
        return breaking.apply(this);
    }

    @Override
    public Mode withSecret(Optional<Code> code) {
        return new BreakMode(maker, seed, rowLimit, code, id);
    }

    @Override
    public Turn guessingTurn() {
        return maker == Maker.FRIEND && secret.isEmpty() ? Turn.FRIEND_HIDES : Turn.PLAYER_GUESSES;
    }

    @Override
    public Turn scoringTurn() {
        return Turn.COMPUTER_SCORES;
    }

    @Override
    public Optional<Score> answer(Rules rules, int rows, Code guess) {
        return secret.filter(code -> maker != Maker.LIAR)
                .map(code -> rules.scoring().score(code, guess))
                .map(truth -> maker == Maker.SHADY ? Deal.shadyScore(rules, seed, rows, guess, truth) : truth);
    }

    @Override
    public boolean isScoredByHand() {
        return false;
    }

    @Override
    public boolean hidesHints() {
        return true;
    }

    @Override
    public boolean allowsAccusing() {
        return maker == Maker.SHADY;
    }

    @Override
    public int lies() {
        return maker == Maker.LIAR ? 1 : 0;
    }

    @Override
    public OptionalInt limit() {
        return OptionalInt.of(rowLimit);
    }

    @Override
    public Optional<Opponent> opponent() {
        return Optional.of(maker);
    }

    @Override
    public List<Opponent> opponents() {
        return List.of(Maker.values());
    }

    @Override
    public OptionalLong replaySeed() {
        return maker == Maker.FRIEND ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    @Override
    public OptionalLong recordId() {
        return OptionalLong.of(id);
    }
}
