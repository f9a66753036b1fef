package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.DoubleConsumer;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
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
    public Optional<Suggestion> suggest(Position position, Strategy strategy, Budget budget) {
        Sample sample = sampleFor(position, strategy, budget);
        return sample.codes().isEmpty() ? Optional.empty() : Optional.of(suggest(position, sample, strategy, budget));
    }

    /** The guess alone, which spares the sample that only its split needs. */
    public Optional<Code> guess(Position position, Strategy strategy, Budget budget) {
        return strategy == Strategy.SMALLEST
                ? smallest(position, 0, budget)
                : Optional.of(sampleFor(position, strategy, budget))
                        .filter(sample -> !sample.codes().isEmpty())
                        .map(sample -> guess(position, sample, strategy, budget));
    }

    /** A guess that allows for lies, though not for a denied win. Empty if no code is left. It is never {@code OPTIMAL}. */
    public Optional<Suggestion> suggest(Candidates candidates, Strategy strategy, Budget budget) {
        Position position = candidates.position();
        if (strategy == Strategy.OPTIMAL || !strategy.suits(position.rules())) {
            throw new IllegalArgumentException(strategy + " cannot allow for lies on " + position.rules());
        }
        if (candidates.all().isEmpty()) {
            return Optional.empty();
        }
        Strategy used = strategy == Strategy.BEST || strategy == Strategy.DEEP ? Strategy.SAMPLED : strategy;
        Sample sample = sampleOf(candidates);
        Code guess = switch (used) {
            case SMALLEST -> smallest(position, candidates.lies(), budget).orElseThrow();
            case SAMPLED ->
                HillClimb.bestByChance(
                        position, sample.whole() ? candidates.drawn(SAMPLE_SIZE) : sample.codes(), budget);
            default -> choose(position, sample, used, budget);
        };
        return Optional.of(new Suggestion(
                guess,
                used,
                position.fit(guess, candidates.lies()),
                Split.of(guess, toJudgeBy(candidates, sample, budget), position.rules()),
                OptionalDouble.empty()));
    }

    /** The smallest code with at most so many wrong rows, passing over any that the rows leave though it did not win. */
    public static Optional<Code> smallest(Position position, int lies, Budget budget) {
        Optional<Code> first = LieSolver.smallest(position, lies, budget);
        boolean mayRecur = lies > 0 || position.rules().feedback() == FeedbackKind.TOTAL;
        return first.filter(code -> mayRecur && position.deny(code))
                .flatMap(denied ->
                        position.undenied(LieSolver.first(position, lies, position.size() + 1, budget)).stream()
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
    Code promptGuess(Position position, Sample sample, Budget budget) {
        return choose(position, sample, resolve(Strategy.BEST, position, sample), budget);
    }

    synchronized OptimalSearch optimalSearch(Rules rules) {
        OptimalSearch search = optimal.filter(latest -> latest.rules().equals(rules))
                .orElseGet(() -> new OptimalSearch(rules, bytesOfProofs));
        optimal = Optional.of(search);
        return search;
    }

    /** All the codes that can still win, or a sample of them that no guess was chosen by. */
    public static Sample codesLeft(Position position, Budget budget) {
        return secondSample(position, MOST_CODES_FOR_BEST, budget);
    }

    /** A guess looks better than it is on the sample that it was chosen by, so it is judged on another. */
    static Sample toJudgeBy(Position position, Sample chosenBy, Budget budget) {
        return chosenBy.whole() ? chosenBy : secondSample(position, SAMPLE_SIZE, budget);
    }

    static Sample toJudgeBy(Candidates candidates, Sample chosenBy, Budget budget) {
        return chosenBy.whole() ? chosenBy : sampleOf(candidates.redrawn(budget));
    }

    /** The codes that the strategy chooses by. */
    static Sample sampleFor(Position position, Strategy strategy, Budget budget) {
        return winnable(position, Sample.checked(position, mostListed(strategy), SAMPLE_SIZE, position.size(), budget));
    }

    private static Sample secondSample(Position position, int mostListed, Budget budget) {
        return winnable(
                position, Sample.ample(position, mostListed, SAMPLE_SIZE, SECOND_SEEDS + position.size(), budget));
    }

    private static Sample winnable(Position position, Sample sample) {
        if (position.rules().feedback() != FeedbackKind.TOTAL) {
            return sample;
        }
        // A total cannot tell a code from its own pegs in another order, so a guess that was not the secret still fits.
        List<Code> unplayed = position.undenied(sample.codes());
        return unplayed.isEmpty() ? sample : new Sample(unplayed, sample.whole());
    }

    /** As {@link #guess}, for a caller that already holds every code that fits. */
    Code guessAmong(Position position, List<Code> codes, Strategy strategy, Budget budget) {
        boolean listed = strategy == Strategy.SMALLEST || codes.size() <= mostListed(strategy);
        return guess(
                position, listed ? new Sample(codes, true) : sampleFor(position, strategy, budget), strategy, budget);
    }

    private Code guess(Position position, Sample sample, Strategy strategy, Budget budget) {
        return lookAheadIfAsked(position, sample, strategy, budget)
                .map(LookAhead::best)
                .orElseGet(() -> choose(position, sample, resolve(strategy, position, sample), budget));
    }

    /** Empty unless it is asked for, the codes are listed, and the optimum is not at hand. */
    private static Optional<LookAhead> lookAheadIfAsked(
            Position position, Sample sample, Strategy strategy, Budget budget) {
        return strategy == Strategy.DEEP && sample.whole() && !hasPromptOptimum(position.rules())
                ? LookAhead.of(position, sample.codes(), budget)
                : Optional.empty();
    }

    static boolean hasPromptOptimum(Rules rules) {
        return Strategy.OPTIMAL.suits(rules)
                && rules.pegs() <= MOST_PEGS_FOR_PROMPT_OPTIMAL
                && rules.colours() <= MOST_COLOURS_FOR_PROMPT_OPTIMAL;
    }

    private Suggestion suggest(Position position, Sample sample, Strategy strategy, Budget budget) {
        Optional<LookAhead> deep = lookAheadIfAsked(position, sample, strategy, budget);
        Strategy used = deep.isPresent() ? Strategy.DEEP : resolve(strategy, position, sample);
        Code guess = deep.map(LookAhead::best).orElseGet(() -> choose(position, sample, used, budget));
        return new Suggestion(
                guess,
                used,
                position.fit(guess),
                Split.of(guess, toJudgeBy(position, sample, budget), position.rules()),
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

    private static Strategy resolve(Strategy strategy, Position position, Sample sample) {
        Rules rules = position.rules();
        if (!strategy.suits(rules)) {
            throw new IllegalArgumentException(strategy + " does not suit " + rules);
        }
        if (strategy != Strategy.BEST && strategy != Strategy.DEEP) {
            return strategy;
        }
        if (hasPromptOptimum(rules)) {
            return Strategy.OPTIMAL;
        }
        return sample.whole() && OneStepSearch.isWithin(PROMPT_SCORINGS, position, sample.codes())
                ? Strategy.ENTROPY
                : Strategy.SAMPLED;
    }

    private Code choose(Position position, Sample sample, Strategy strategy, Budget budget) {
        List<Code> codes = sample.codes();
        return switch (strategy) {
            case SMALLEST ->
                sample.whole() ? codes.get(0) : smallest(position, 0, budget).orElseThrow();
            case MINIMAX -> OneStepSearch.best(position, codes, Criterion.LARGEST_PART, budget);
            case EXPECTED_SIZE -> OneStepSearch.best(position, codes, Criterion.EXPECTED_SIZE, budget);
            case ENTROPY -> OneStepSearch.best(position, codes, Criterion.ENTROPY, budget);
            case MOST_PARTS -> OneStepSearch.best(position, codes, Criterion.FEW_PARTS, budget);
            case OPTIMAL -> optimalSearch(position.rules()).best(position, codes, budget, onProgress);
            case SAMPLED, DEEP, BEST -> HillClimb.best(position, thinned(codes), budget);
        };
    }

    private static List<Code> thinned(List<Code> codes) {
        List<Code> shuffled = new ArrayList<>(codes);
        Collections.shuffle(shuffled, new Random(codes.size()));
        return shuffled.subList(0, Math.min(codes.size(), SAMPLE_SIZE));
    }
}
