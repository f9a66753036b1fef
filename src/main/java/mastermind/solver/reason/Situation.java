package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * A situation holds the rows in use, each compared with what is known at one moment. The techniques look for their
 * steps in it.
 */
final class Situation {
    /** At most this many rows are compared with each other. */
    private static final int MOST_PAIRED = 100;

    final Known known;
    final Rules rules;
    final List<Fact> given;
    final List<ScoredRow> rows;

    Situation(Position position, List<Integer> used, Known known) {
        this.known = known;
        rules = position.rules();
        given = position.givenFacts();
        rows = used.stream()
                .map(row -> new ScoredRow(row, position.row(row), known))
                .toList();
    }

    Argument argue(Technique technique, ScoredRow... from) {
        return argue(technique, List.of(from));
    }

    Argument argue(Technique technique, List<ScoredRow> from) {
        return new Argument(technique, from, known);
    }

    /**
     * Returns the steps that {@code argue} finds for each pair of the wanted rows. The earlier row is its first
     * argument.
     */
    Stream<Step> fromPairs(Predicate<ScoredRow> wanted, BiFunction<ScoredRow, ScoredRow, Optional<Step>> argue) {
        List<ScoredRow> open = rows.stream().filter(wanted).limit(MOST_PAIRED).toList();
        Stream.Builder<Step> steps = Stream.builder();
        for (int later = 1; later < open.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                argue.apply(open.get(earlier), open.get(later)).ifPresent(steps);
            }
        }
        return steps.build();
    }

    /**
     * Returns sets of three or more wanted rows in which every two rows are {@code apart}. Each row starts one set,
     * which greedily takes every later row that it can, so not every such set is found.
     */
    Stream<List<ScoredRow>> groups(Predicate<ScoredRow> wanted, BiPredicate<ScoredRow, ScoredRow> apart) {
        List<ScoredRow> open = rows.stream().filter(wanted).limit(MOST_PAIRED).toList();
        return IntStream.range(0, Math.max(0, open.size() - 2))
                .mapToObj(first -> {
                    List<ScoredRow> group = new ArrayList<>();
                    for (ScoredRow row : open.subList(first, open.size())) {
                        if (group.stream().allMatch(other -> apart.test(row, other))) {
                            group.add(row);
                        }
                    }
                    return group;
                })
                .filter(group -> group.size() > 2);
    }

    /**
     * Returns a rough measure of the work of trying the techniques once, from the numbers of rows, pairs of rows and
     * colours.
     */
    long size() {
        long paired = Math.min(MOST_PAIRED, rows.size());
        return (long) rows.size() * (rules.pegs() + rules.colours() / 4) + paired * paired + 2L * rules.colours();
    }
}
