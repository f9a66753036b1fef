package mastermind.solver.search;

import java.util.ArrayList;
import java.util.List;

/**
 * This class keeps one reusable node for each depth of a search. A search goes deeper only when it assumes that a fact
 * is true, and a code has two true facts for each peg, so the stack stays short. Denying a fact changes the node in
 * place.
 */
final class NodeStack {
    private final Tallies tallies;
    private final List<Node> nodes = new ArrayList<>();

    NodeStack(Tallies tallies) {
        this.tallies = tallies;
    }

    Node at(int depth) {
        return nodes.get(depth);
    }

    Node copyTo(int depth, Node source) {
        if (depth == nodes.size()) {
            nodes.add(new Node(tallies));
        }
        return nodes.get(depth).copyFrom(source);
    }
}
