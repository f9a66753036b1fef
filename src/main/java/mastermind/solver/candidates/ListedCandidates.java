package mastermind.solver.candidates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * This implementation tries the codes of the board, or of the given list, one by one. That works under any scoring, and
 * on a small board it is faster than the search when several rows may be lies.
 */
record ListedCandidates(Position position, Budget budget) implements Candidates {
    private static final int DRAWS = 4000;

    ListedCandidates {
        if (position.secretCount() > Rules.MAX_CODES_FOR_OTHER_SCORINGS) {
            throw new IllegalArgumentException(position.rules() + " has too many codes to list");
        }
    }

    static boolean suits(Position position) {
        Rules rules = position.rules();
        return position.known().hasList()
                || rules.scoring() != Scoring.STANDARD
                || (position.lies() > 1
                        && rules.withRepeats(Repeats.YES).hasAtMost(Rules.MAX_CODES_FOR_OTHER_SCORINGS));
    }

    @Override
    public Optional<Code> any() {
        return smallest();
    }

    @Override
    public List<Code> first(int limit) {
        List<Code> codes = new ArrayList<>();
        CodeWalk.visit(position, budget, code -> codes.add(code) && codes.size() < limit);
        return codes;
    }

    @Override
    public Optional<List<Code>> all(int limit) {
        return Optional.of(first(limit + 1)).filter(codes -> codes.size() <= limit);
    }

    @Override
    public boolean anyHas(Fact fact) {
        return !CodeWalk.visit(position, budget, code -> !fact.isTrueOf(code));
    }

    @Override
    public Count count() {
        long[] count = {0};
        CodeWalk.visit(position, budget, code -> ++count[0] > 0);
        return Count.exactly(count[0]);
    }

    @Override
    public Optional<Knowledge> knowledge() {
        return Knowledge.of(position.rules(), codes());
    }

    @Override
    public Sample sample(int mostListed, int size, long seed, Sample.Care care) {
        List<Code> codes = codes();
        return codes.size() <= mostListed
                ? new Sample(codes, true)
                : new Sample(
                        new Random(seed)
                                .ints(size, 0, codes.size())
                                .mapToObj(codes::get)
                                .toList(),
                        false);
    }

    /**
     * Samples the codes separately for each number of wrong rows. A code with one wrong row fewer is far likelier, so
     * such codes must not be missed merely because they are few.
     */
    @Override
    public List<Survey.Draw> survey(long seed) {
        Random random = new Random(seed);
        List<Survey.Draw> draws = new ArrayList<>();
        for (List<Code> alike : codes().stream()
                .collect(Collectors.groupingBy(code -> position.wrongRows(code).size()))
                .values()) {
            Collections.shuffle(alike, random);
            int taken = Math.min(DRAWS, alike.size());
            alike.subList(0, taken).forEach(code -> draws.add(new Survey.Draw(code, alike.size() / (double) taken)));
        }
        return draws;
    }

    private List<Code> codes() {
        return first(Integer.MAX_VALUE);
    }
}
