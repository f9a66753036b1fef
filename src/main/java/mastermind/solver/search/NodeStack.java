package mastermind.solver.search;

import java.util.ArrayList;
import java.util.List;

/**
 * One reusable node for each depth of a search. Only a true fact goes deeper, and a code has two for each peg; a
 * false one changes the node in place.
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
