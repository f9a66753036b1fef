package mastermind.solver.candidates;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.Solver;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;
import mastermind.solver.search.Survey;

/**
 * This implementation answers with the search. Where rows may be wrong, it puts the question to each choice of trusted
 * rows that {@link DoubtedRows} offers.
 */
record SearchedCandidates(Position position, Budget budget) implements Candidates {
    /**
     * A doubt that can still be narrowed has its codes listed and filtered only if there are at most this many. With
     * more, it is narrowed instead.
     */
    private static final int MOST_SIFTED = 1300;

    @Override
    public Optional<Code> any() {
        if (position.lies() == 0) {
            return Search.anyCode(position, budget);
        }
        List<Code> found = new ArrayList<>();
        DoubtedRows.walk(position, doubt -> {
            Optional<Code> code = found.isEmpty() ? Search.anyCode(doubt.trusted(), budget) : Optional.empty();
            code.filter(position::allows).ifPresent(found::add);
            return code.isEmpty() || !found.isEmpty();
        });
        return found.stream().findAny();
    }

    @Override
    public Optional<Code> smallest() {
        return position.lies() == 0 ? Solver.smallest(position, budget) : Candidates.super.smallest();
    }

    @Override
    public List<Code> first(int limit) {
        if (position.lies() == 0) {
            return Solver.first(position, limit, budget);
        }
        NavigableSet<Code> best = new TreeSet<>();
        DoubtedRows.walk(position, doubt -> {
            List<Code> codes = Solver.first(doubt.trusted(), limit, budget);
            codes.stream().filter(position::allows).forEach(best::add);
            while (best.size() > limit) {
                best.pollLast();
            }
            // The doubt is settled if all its codes were listed, or if those that were not listed come after all the
            // best codes so far.
            return codes.size() < limit
                    || (best.size() == limit && codes.get(limit - 1).compareTo(best.last()) >= 0);
        });
        return List.copyOf(best);
    }

    @Override
    public Optional<List<Code>> all(int limit) {
        if (position.lies() == 0) {
            return listed(position, limit);
        }
        Set<Code> found = new HashSet<>();
        boolean[] tooMany = {false};
        DoubtedRows.walk(position, doubt -> {
            if (tooMany[0]) {
                return true;
            }
            Optional<List<Code>> few = listed(doubt.trusted(), doubt.narrowest() ? limit : MOST_SIFTED);
            few.ifPresent(codes -> codes.stream().filter(position::allows).forEach(found::add));
            tooMany[0] = found.size() > limit || (few.isEmpty() && doubt.narrowest());
            return few.isPresent();
        });
        return tooMany[0]
                ? Optional.empty()
                : Optional.of(found.stream().sorted().toList());
    }

    /**
     * Returns the codes of the trusted rows, or nothing if there are more than the limit. It counts them first, because
     * counting takes many codes in one step.
     */
    private Optional<List<Code>> listed(Position trusted, int limit) {
        return Enumeration.count(trusted, limit, budget) <= limit
                ? Enumeration.list(trusted, limit, budget)
                : Optional.empty();
    }

    @Override
    public boolean anyHas(Fact fact) {
        Node node = Node.root(position);
        node.assume(fact);
        return new Search(node, budget).find(node).isPresent();
    }

    @Override
    public Count count() {
        return position.lies() == 0
                ? Counter.count(position, budget)
                : LieCounter.count(position.informative(), budget);
    }

    @Override
    public Optional<Knowledge> knowledge() {
        List<Knowledge> known = new ArrayList<>();
        DoubtedRows.walk(position, doubt -> {
            Optional<Knowledge> found = Knowledge.of(doubt.trusted(), budget);
            Optional<Knowledge> joined =
                    Stream.concat(known.stream(), found.stream()).reduce(Knowledge::or);
            if (doubt.narrowest()) {
                known.clear();
                joined.ifPresent(known::add);
            }
            return joined.equals(known.stream().findAny());
        });
        return known.stream().findAny();
    }

    @Override
    public Sample sample(int mostListed, int size, long seed, Sample.Care care) {
        return all(mostListed)
                .map(codes -> new Sample(codes, true))
                .orElseGet(() -> Sample.drawn(position, size, seed, care, budget));
    }

    @Override
    public List<Survey.Draw> survey(long seed) {
        return new LieSurvey(position, seed, budget).ample();
    }
}
