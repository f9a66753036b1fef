package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.DoubleConsumer;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.Candidates;
import mastermind.solver.lies.LieSolver;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.Criterion;
import mastermind.strategy.guess.HillClimb;
import mastermind.strategy.guess.LookAhead;
import mastermind.strategy.guess.OneStepSearch;
import mastermind.strategy.guess.OptimalSearch;

/** Suggests guesses. The same clues always get the same guess. It may be shared between threads. */
public final class Adviser {
    /** About a third of a second of scoring: guesses times codes. */
    private static final long PROMPT_SCORINGS = 300_000_000;

    private static final int MOST_PEGS_FOR_PROMPT_OPTIMAL = 4;
    private static final int MOST_COLOURS_FOR_PROMPT_OPTIMAL = 6;
    private static final int SAMPLE_SIZE = 3000;
    private static final int MOST_CODES_FOR_BEST = 50_000;
    private static final long SECOND_SEEDS = 1L << 32;

    /** Room for the longest proofs, which are of a board's first guess. */
    private static final long USUAL_BYTES_OF_PROOFS = 64L << 20;

    private final DoubleConsumer onProgress;
    private final long bytesOfProofs;

    /** What has been proved about the latest board, which later positions on it reuse. */
    private Optional<OptimalSearch> optimal = Optional.empty();

    public Adviser() {
        this(share -> {});
    }

    /** {@code onProgress} hears how far each optimal search has got, from 0 to 1 and from any thread. */
    public Adviser(DoubleConsumer onProgress) {
        this(onProgress, USUAL_BYTES_OF_PROOFS);
    }

    private Adviser(DoubleConsumer onProgress, long bytesOfProofs) {
        this.onProgress = onProgress;
        this.bytesOfProofs = bytesOfProofs;
    }

    /** One that keeps no more of its proofs than this. Its guesses are the same. */
    public static Adviser keeping(long bytesOfProofs) {
        return new Adviser(share -> {}, bytesOfProofs);
    }

    /** Empty if no code fits. The strategy must suit the board. */
    public Optional<Suggestion> suggest(Clues clues, Strategy strategy, Budget budget) {
        Sample sample = sampleFor(clues, strategy, budget);
        return sample.codes().isEmpty() ? Optional.empty() : Optional.of(suggest(clues, sample, strategy, budget));
    }

    /** The guess alone, which spares the sample that only its split needs. */
    public Optional<Code> guess(Clues clues, Strategy strategy, Budget budget) {
        return strategy == Strategy.SMALLEST
                ? smallest(clues, 0, budget)
                : Optional.of(sampleFor(clues, strategy, budget))
                        .filter(sample -> !sample.codes().isEmpty())
                        .map(sample -> guess(clues, sample, strategy, budget));
    }

    /** A guess that allows for lies, though not for a denied win. Empty if no code is left. It is never {@code OPTIMAL}. */
    public Optional<Suggestion> suggest(Candidates candidates, Strategy strategy, Budget budget) {
        Clues clues = candidates.clues();
        if (strategy == Strategy.OPTIMAL || !strategy.suits(clues.board())) {
            throw new IllegalArgumentException(strategy + " cannot allow for lies on " + clues.board());
        }
        if (candidates.all().isEmpty()) {
            return Optional.empty();
        }
        Strategy used = strategy == Strategy.BEST || strategy == Strategy.DEEP ? Strategy.SAMPLED : strategy;
        Sample sample = sampleOf(candidates);
        Code guess = switch (used) {
            case SMALLEST -> smallest(clues, candidates.lies(), budget).orElseThrow();
            case SAMPLED ->
                HillClimb.bestByChance(clues, sample.whole() ? candidates.drawn(SAMPLE_SIZE) : sample.codes(), budget);
            default -> choose(clues, sample, used, budget);
        };
        return Optional.of(new Suggestion(
                guess,
                used,
                clues.fit(guess, candidates.lies()),
                Split.of(guess, toJudgeBy(candidates, sample, budget), clues.board()),
                OptionalDouble.empty()));
    }

    /** The smallest code with at most so many wrong rows, passing over any that the rows leave though it did not win. */
    public static Optional<Code> smallest(Clues clues, int lies, Budget budget) {
        Optional<Code> first = LieSolver.smallest(clues, lies, budget);
        boolean mayRecur = lies > 0 || clues.board().feedback() == FeedbackKind.TOTAL;
        return first.filter(code -> mayRecur && clues.deny(code))
                .flatMap(denied -> clues.undenied(LieSolver.first(clues, lies, clues.size() + 1, budget)).stream()
                        .findFirst())
                .or(() -> first);
    }

    static Sample sampleOf(Candidates candidates) {
        return candidates.whole()
                ? new Sample(
                        candidates.undenied().stream()
                                .map(Candidates.Candidate::code)
                                .sorted()
                                .toList(),
                        true)
                : new Sample(candidates.drawn(SAMPLE_SIZE), false);
    }

    /** What {@code BEST} would play among these codes. */
    Code promptGuess(Clues clues, Sample sample, Budget budget) {
        return choose(clues, sample, resolve(Strategy.BEST, clues, sample), budget);
    }

    synchronized OptimalSearch optimalSearch(Board board) {
        OptimalSearch search = optimal.filter(latest -> latest.board().equals(board))
                .orElseGet(() -> new OptimalSearch(board, bytesOfProofs));
        optimal = Optional.of(search);
        return search;
    }

    /** All the codes that can still win, or a sample of them that no guess was chosen by. */
    public static Sample codesLeft(Clues clues, Budget budget) {
        return secondSample(clues, MOST_CODES_FOR_BEST, budget);
    }

    /** A guess looks better than it is on the sample that it was chosen by, so it is judged on another. */
    static Sample toJudgeBy(Clues clues, Sample chosenBy, Budget budget) {
        return chosenBy.whole() ? chosenBy : secondSample(clues, SAMPLE_SIZE, budget);
    }

    static Sample toJudgeBy(Candidates candidates, Sample chosenBy, Budget budget) {
        return chosenBy.whole() ? chosenBy : sampleOf(candidates.redrawn(budget));
    }

    /** The codes that the strategy chooses by. */
    static Sample sampleFor(Clues clues, Strategy strategy, Budget budget) {
        return winnable(clues, Sample.checked(clues, mostListed(strategy), SAMPLE_SIZE, clues.size(), budget));
    }

    private static Sample secondSample(Clues clues, int mostListed, Budget budget) {
        return winnable(clues, Sample.ample(clues, mostListed, SAMPLE_SIZE, SECOND_SEEDS + clues.size(), budget));
    }

    private static Sample winnable(Clues clues, Sample sample) {
        if (clues.board().feedback() != FeedbackKind.TOTAL) {
            return sample;
        }
        // A total cannot tell a code from its own pegs in another order, so a guess that was not the secret still fits.
        List<Code> unplayed = clues.undenied(sample.codes());
        return unplayed.isEmpty() ? sample : new Sample(unplayed, sample.whole());
    }

    /** As {@link #guess}, for a caller that already holds every code that fits. */
    Code guessAmong(Clues clues, List<Code> codes, Strategy strategy, Budget budget) {
        boolean listed = strategy == Strategy.SMALLEST || codes.size() <= mostListed(strategy);
        return guess(clues, listed ? new Sample(codes, true) : sampleFor(clues, strategy, budget), strategy, budget);
    }

    private Code guess(Clues clues, Sample sample, Strategy strategy, Budget budget) {
        return lookAheadIfAsked(clues, sample, strategy, budget)
                .map(LookAhead::best)
                .orElseGet(() -> choose(clues, sample, resolve(strategy, clues, sample), budget));
    }

    /** Empty unless it is asked for, the codes are listed, and the optimum is not at hand. */
    private static Optional<LookAhead> lookAheadIfAsked(Clues clues, Sample sample, Strategy strategy, Budget budget) {
        return strategy == Strategy.DEEP && sample.whole() && !hasPromptOptimum(clues.board())
                ? LookAhead.of(clues, sample.codes(), budget)
                : Optional.empty();
    }

    static boolean hasPromptOptimum(Board board) {
        return Strategy.OPTIMAL.suits(board)
                && board.pegs() <= MOST_PEGS_FOR_PROMPT_OPTIMAL
                && board.colours() <= MOST_COLOURS_FOR_PROMPT_OPTIMAL;
    }

    private Suggestion suggest(Clues clues, Sample sample, Strategy strategy, Budget budget) {
        Optional<LookAhead> deep = lookAheadIfAsked(clues, sample, strategy, budget);
        Strategy used = deep.isPresent() ? Strategy.DEEP : resolve(strategy, clues, sample);
        Code guess = deep.map(LookAhead::best).orElseGet(() -> choose(clues, sample, used, budget));
        return new Suggestion(
                guess,
                used,
                clues.fit(guess),
                Split.of(guess, toJudgeBy(clues, sample, budget), clues.board()),
                deep.stream()
                        .mapToDouble(search -> search.expectedGuesses(guess, budget))
                        .findAny());
    }

    private static int mostListed(Strategy strategy) {
        return switch (strategy) {
            case SMALLEST, SAMPLED -> SAMPLE_SIZE;
            case DEEP, BEST -> MOST_CODES_FOR_BEST;
            case MINIMAX, EXPECTED_SIZE, ENTROPY, MOST_PARTS, OPTIMAL -> Strategy.MOST_CODES_LISTED;
        };
    }

    private static Strategy resolve(Strategy strategy, Clues clues, Sample sample) {
        Board board = clues.board();
        if (!strategy.suits(board)) {
            throw new IllegalArgumentException(strategy + " does not suit " + board);
        }
        if (strategy != Strategy.BEST && strategy != Strategy.DEEP) {
            return strategy;
        }
        if (hasPromptOptimum(board)) {
            return Strategy.OPTIMAL;
        }
        return sample.whole() && OneStepSearch.isWithin(PROMPT_SCORINGS, clues, sample.codes())
                ? Strategy.ENTROPY
                : Strategy.SAMPLED;
    }

    private Code choose(Clues clues, Sample sample, Strategy strategy, Budget budget) {
        List<Code> codes = sample.codes();
        return switch (strategy) {
            case SMALLEST ->
                sample.whole() ? codes.get(0) : smallest(clues, 0, budget).orElseThrow();
            case MINIMAX -> OneStepSearch.best(clues, codes, Criterion.LARGEST_PART, budget);
            case EXPECTED_SIZE -> OneStepSearch.best(clues, codes, Criterion.EXPECTED_SIZE, budget);
            case ENTROPY -> OneStepSearch.best(clues, codes, Criterion.ENTROPY, budget);
            case MOST_PARTS -> OneStepSearch.best(clues, codes, Criterion.FEW_PARTS, budget);
            case OPTIMAL -> optimalSearch(clues.board()).best(clues, codes, budget, onProgress);
            case SAMPLED, DEEP, BEST -> HillClimb.best(clues, thinned(codes), budget);
        };
    }

    private static List<Code> thinned(List<Code> codes) {
        List<Code> shuffled = new ArrayList<>(codes);
        Collections.shuffle(shuffled, new Random(codes.size()));
        return shuffled.subList(0, Math.min(codes.size(), SAMPLE_SIZE));
    }
}
