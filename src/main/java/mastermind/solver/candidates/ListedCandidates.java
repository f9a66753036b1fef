package mastermind.solver.candidates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/** Tries every code of the board in turn. That suits any scoring, and on a small board it beats a search for several lies. */
record ListedCandidates(Position position, Budget budget) implements Candidates {
    private static final long MOST_CODES = 1_000_000;
    private static final int CODES_PER_STEP = 64;
    private static final int DRAWS = 4000;

    ListedCandidates {
        if (rowsOfPegs(position.rules()) > MOST_CODES) {
            throw new IllegalArgumentException(position.rules() + " has too many codes to list");
        }
    }

    static boolean suits(Position position) {
        return position.rules().scoring() != Scoring.STANDARD
                || (position.lies() > 1 && rowsOfPegs(position.rules()) <= MOST_CODES);
    }

    @Override
    public Optional<Code> any() {
        return smallest();
    }

    @Override
    public List<Code> first(int limit) {
        return codes().limit(limit).toList();
    }

    @Override
    public Optional<List<Code>> all(int limit) {
        return Optional.of(first(limit + 1)).filter(codes -> codes.size() <= limit);
    }

    @Override
    public Count count() {
        return Count.exactly(codes().count());
    }

    @Override
    public Optional<Knowledge> knowledge() {
        return Knowledge.of(position.rules(), codes().toList());
    }

    @Override
    public Sample sample(int mostListed, int size, long seed, Sample.Care care) {
        List<Code> codes = codes().toList();
        return codes.size() <= mostListed
                ? new Sample(codes, true)
                : new Sample(
                        new Random(seed)
                                .ints(size, 0, codes.size())
                                .mapToObj(codes::get)
                                .toList(),
                        false);
    }

    /** A code with a wrong row fewer is far likelier, so each number of wrong rows gets its own share of the draws. */
    @Override
    public List<Survey.Draw> survey(long seed) {
        Random random = new Random(seed);
        List<Survey.Draw> draws = new ArrayList<>();
        for (List<Code> alike : codes().collect(
                        Collectors.groupingBy(code -> position.wrongRows(code).size()))
                .values()) {
            Collections.shuffle(alike, random);
            int taken = Math.min(DRAWS, alike.size());
            alike.subList(0, taken).forEach(code -> draws.add(new Survey.Draw(code, alike.size() / (double) taken)));
        }
        return draws;
    }

    private Stream<Code> codes() {
        return IntStream.range(0, (int) rowsOfPegs(position.rules()))
                .mapToObj(this::numbered)
                .filter(position.rules()::allows)
                .filter(position::allows);
    }

    private Code numbered(int number) {
        budget.spend(number % CODES_PER_STEP == 0 ? 1 : 0);
        int[] colours = new int[position.rules().pegs()];
        for (int slot = colours.length - 1, rest = number;
                slot >= 0;
                slot--, rest /= position.rules().colours()) {
            colours[slot] = rest % position.rules().colours();
        }
        return Code.of(colours);
    }

    /** With those that repeat a colour against the rules. */
    private static double rowsOfPegs(Rules rules) {
        return Math.pow(rules.colours(), rules.pegs());
    }
}
