package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;

/**
 * A pool holds the codes by which a guess is chosen. These are all the codes that can still win, or a sample of them.
 *
 * @param chances the chance of each code, if rows may be wrong and the codes are therefore not equally likely
 */
public record Pool(Position position, Sample sample, Optional<Chances> chances) {
    static final int SAMPLE_SIZE = 3000;
    private static final int MOST_CODES_FOR_BEST = 50_000;
    private static final long SECOND_SEEDS = 1L << 32;

    /**
     * Returns the most codes that {@code BEST} lists before it turns to a sample. The limit is lower under an unknown
     * scoring, where each code must be tried against every row under every rule.
     */
    static int mostCodesForBest(Rules rules) {
        return rules.scoring() == Scoring.UNKNOWN ? 2 * SAMPLE_SIZE : MOST_CODES_FOR_BEST;
    }

    /**
     * Returns the pool for a position, or nothing if no code is left to play. The pool's position may allow more lies
     * than the given one: see {@link Candidates#toPlayOn}.
     */
    static Optional<Pool> of(Position position, int mostListed, Budget budget) {
        Candidates candidates = Candidates.of(position, budget);
        if (position.lies() > 0) {
            return of(Chances.of(candidates.toPlayOn()));
        }
        return Optional.of(candidates.sample(mostListed, SAMPLE_SIZE, position.size(), Sample.Care.CHECKED))
                .filter(sample -> !sample.codes().isEmpty())
                .map(sample -> new Pool(position, sample, Optional.empty()));
    }

    static Optional<Pool> of(Chances chances) {
        List<Code> codes =
                chances.toPlay().stream().map(Chances.Likely::code).sorted().toList();
        return codes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Pool(
                        chances.position(),
                        new Sample(chances.whole() ? codes : chances.drawn(SAMPLE_SIZE), chances.whole()),
                        Optional.of(chances)));
    }

    /**
     * Returns all the codes that fit, or, if they are too many, a sample that is independent of the one by which
     * guesses are chosen.
     */
    public static Sample codesLeft(Position position, Budget budget) {
        return secondSample(position, MOST_CODES_FOR_BEST, budget);
    }

    /**
     * Returns the codes by which a chosen guess is judged. A guess looks better than it is on the sample by which it
     * was chosen, so a second sample is drawn unless the pool holds every code.
     */
    Sample toJudgeBy(Budget budget) {
        return sample.whole()
                ? sample
                : chances.map(first -> new Sample(first.redrawn(budget).drawn(SAMPLE_SIZE), false))
                        .orElseGet(() -> secondSample(position, SAMPLE_SIZE, budget));
    }

    /** Returns at most {@link #SAMPLE_SIZE} codes in random order. Each occurs about in proportion to its chance. */
    List<Code> drawn() {
        if (chances.isPresent()) {
            return chances.get().drawn(SAMPLE_SIZE);
        }
        List<Code> shuffled = new ArrayList<>(sample.codes());
        Collections.shuffle(shuffled, new Random(shuffled.size()));
        return shuffled.subList(0, Math.min(shuffled.size(), SAMPLE_SIZE));
    }

    private static Sample secondSample(Position position, int mostListed, Budget budget) {
        return Candidates.of(position, budget)
                .sample(mostListed, SAMPLE_SIZE, SECOND_SEEDS + position.size(), Sample.Care.AMPLE);
    }
}
