package mastermind.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Strength;
import mastermind.puzzle.PuzzleGames;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.EvasiveMaker;
import mastermind.strategy.LyingMaker;
import mastermind.strategy.Suggestion;

/**
 * This record decides the computer's moves that need a search: guessing, scoring as an evasive or a lying maker,
 * judging a call of "Cheat!", and making a puzzle.
 */
public record ComputerMoves(AnalysisCache cache) {
    private static final int STEADY_CHOICES = 50;

    /** Returns the search for the next move, if it is the computer's turn. A guess allows for so many wrong rows. */
    public Optional<Function<Budget, Game>> moveIn(Game game, int lies) {
        return switch (game.turn()) {
            // With too many wrong rows to guess through, the game waits for a correction.
            case COMPUTER_GUESSES ->
                game.guesser()
                        .map(strength -> budget -> guess(game.position(), strength, lies, budget)
                                .filter(guess -> !game.isFull())
                                .map(game::guess)
                                .orElse(game));
            case COMPUTER_SCORES -> Optional.of(budget -> game.score(score(game, budget)));
            case COMPUTER_JUDGES ->
                Optional.of(budget -> game.declare(
                        Candidates.of(game.position(), budget).any().isEmpty()
                                ? Ending.CAUGHT_CHEAT
                                : Ending.ACCUSED_WRONGLY));
            case COMPUTER_COMPOSES -> Optional.of(budget -> PuzzleGames.made(game, budget));
            case PLAYER_COPIES, PLAYER_GUESSES, PLAYER_ANSWERS, PLAYER_SCORES, FRIEND_HIDES, LAST_CALL, OVER ->
                Optional.empty();
        };
    }

    private static Feedback score(Game game, Budget budget) {
        Code guess = game.unscored().orElseThrow();
        long seed = game.maker().replaySeed().orElseThrow();
        int rowsLeft = game.rules().tries().orElseThrow() - game.rows().size() - 1;
        return game.maker()
                .secret()
                .map(secret -> LyingMaker.score(game.against(secret), guess, secret, seed, rowsLeft, budget))
                .orElseGet(() -> EvasiveMaker.score(game.position(), guess, seed, budget));
    }

    /**
     * After a contradiction the strong guesser allows for every cause. The others do so only if the likeliest cause is
     * no slip.
     */
    private Optional<Code> guess(Position position, Strength strength, int lies, Budget budget) {
        return Optional.of(position)
                .filter(rows -> Candidates.of(rows, budget).any().isEmpty())
                .map(rows -> CauseRanking.of(rows, budget))
                .filter(ranking -> strength == Strength.STRONG || !ranking.isLedBy(CauseRanking.Kind.SLIP))
                .flatMap(ranking -> Adviser.despite(ranking, position, budget))
                .map(Suggestion::guess)
                .or(() -> guessByTheRules(position, strength, lies, budget));
    }

    /** Only the strong guesser guards against a slip that has not shown. */
    private Optional<Code> guessByTheRules(Position position, Strength strength, int lies, Budget budget) {
        return Candidates.withFewestLies(position.withLies(strength == Strength.STRONG ? lies : 0), budget)
                .map(Candidates::toPlayOn)
                .flatMap(candidates -> switch (strength) {
                    case GENTLE -> candidates.smallestToPlay();
                    case STEADY -> someCode(candidates);
                    case STRONG ->
                        cache.deepGuess(candidates.position(), budget).map(Suggestion::guess);
                });
    }

    /** Returns the likeliest code if wrong rows are allowed for, and otherwise a code from the middle of a sample. */
    private static Optional<Code> someCode(Candidates candidates) {
        Position position = candidates.position();
        if (position.lies() > 0) {
            return Chances.of(candidates).toPlay().stream()
                    .map(Chances.Likely::code)
                    .findFirst();
        }
        List<Code> codes =
                candidates.sample(STEADY_CHOICES, STEADY_CHOICES, position.size(), Sample.Care.QUICK).codes().stream()
                        .filter(code -> !position.hasGuess(code))
                        .toList();
        return codes.stream().skip(codes.size() / 2).findFirst().or(candidates::smallest);
    }
}
