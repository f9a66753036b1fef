package mastermind.solver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;

/**
 * This class works out the {@link Knowledge} of a position. A colour is possible in a slot if some code that fits has
 * it there, and such a code is called a witness. One witness shows a colour for every slot, so a search is needed only
 * for what no witness has shown yet.
 */
final class Witnesses {
    private final Position position;
    private final Node known;
    private final Search search;
    private final List<Set<Integer>> possible = new ArrayList<>();
    private final Set<Integer> inEveryCode = new TreeSet<>();

    Witnesses(Position position, Budget budget) {
        this.position = position;
        known = Node.root(position);
        search = new Search(known, budget);
        for (int slot = 0; slot < position.rules().pegs(); slot++) {
            possible.add(new HashSet<>());
        }
    }

    Optional<Knowledge> gather() {
        search.narrow(known);
        return search.find(known).map(first -> {
            first.colours().forEach(inEveryCode::add);
            record(first);
            List.copyOf(inEveryCode).forEach(this::tryWithout);
            IntStream.range(0, first.pegs()).forEach(this::exhaust);
            return new Knowledge(position.rules(), possible, inEveryCode);
        });
    }

    private void tryWithout(int colour) {
        if (inEveryCode.contains(colour)) {
            Node without = known.copy();
            without.atMost(colour, 0);
            search.find(without).ifPresentOrElse(this::record, () -> known.atLeast(colour, 1));
            search.narrow(known);
        }
    }

    private void exhaust(int slot) {
        Set<Integer> seen = possible.get(slot);
        IntPredicate unseen = colour -> !seen.contains(colour);
        for (Optional<Code> code = search.findAmong(known, slot, unseen);
                code.isPresent();
                code = search.findAmong(known, slot, unseen)) {
            record(code.get());
        }
        IntStream.range(0, position.rules().colours()).filter(unseen).forEach(colour -> known.ban(slot, colour));
        search.narrow(known);
    }

    private void record(Code code) {
        inEveryCode.removeIf(colour -> code.count(colour) == 0);
        for (int slot = 0; slot < code.pegs(); slot++) {
            possible.get(slot).add(code.colourAt(slot));
        }
        // Swapping two pegs keeps every total, so it often gives a new witness without a search.
        for (int from = 0; from < code.pegs(); from++) {
            for (int to = 0; to < code.pegs(); to++) {
                if (!possible.get(to).contains(code.colourAt(from)) && known.mayHold(to, code.colourAt(from))) {
                    Code swapped = code.swapped(from, to);
                    if (position.allows(swapped)) {
                        record(swapped);
                    }
                }
            }
        }
    }
}
