package mastermind.bench;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.Verdict;

/**
 * OR-Tools CP-SAT with one worker: a Boolean for each "slot holds colour" and each "colour occurs at least k times",
 * two linear equations a row, and the slots minimised one after another, each from the last code found.
 */
final class CpSatPeer {
    private static final double MOST_SECONDS_A_SLOT = 60;

    static {
        Loader.loadNativeLibraries();
    }

    private final CpModel model = new CpModel();
    private final BoolVar[][] holds;
    private final BoolVar[][] occurs;

    private CpSatPeer(Rules rules) {
        holds = new BoolVar[rules.pegs()][rules.colours()];
        occurs = new BoolVar[rules.colours()][rules.mostCopies()];
        Stream.of(holds, occurs)
                .flatMap(Arrays::stream)
                .forEach(line -> Arrays.setAll(line, at -> model.newBoolVar("")));
        Arrays.stream(holds).forEach(model::addExactlyOne);
        for (int colour = 0; colour < rules.colours(); colour++) {
            LinearExprBuilder slots = LinearExpr.newBuilder();
            for (BoolVar[] slot : holds) {
                slots.add(slot[colour]);
            }
            model.addEquality(slots, LinearExpr.sum(occurs[colour]));
            for (int copy = 1; copy < occurs[colour].length; copy++) {
                model.addImplication(occurs[colour][copy], occurs[colour][copy - 1]);
            }
        }
    }

    static Verdict smallest(Position position) {
        CpSatPeer peer = new CpSatPeer(position.rules());
        position.rows().forEach(peer::add);
        return peer.minimise();
    }

    private void add(Clue clue) {
        LinearExprBuilder blacks = LinearExpr.newBuilder();
        LinearExprBuilder total = LinearExpr.newBuilder();
        int[] copies = new int[occurs.length];
        for (int slot = 0; slot < holds.length; slot++) {
            int colour = clue.guess().colourAt(slot);
            blacks.add(holds[slot][colour]);
            total.add(occurs[colour][copies[colour]++]);
        }
        model.addEquality(blacks, clue.feedback().black());
        model.addEquality(total, clue.feedback().total());
    }

    private Verdict minimise() {
        int[] code = new int[holds.length];
        for (int slot = 0; slot < code.length; slot++) {
            CpSolver solver = new CpSolver();
            solver.getParameters().setNumWorkers(1).setMaxTimeInSeconds(MOST_SECONDS_A_SLOT);
            model.clearObjective();
            model.minimize(LinearExpr.weightedSum(
                    holds[slot], LongStream.range(0, occurs.length).toArray()));
            CpSolverStatus status = solver.solve(model);
            if (status != CpSolverStatus.OPTIMAL) {
                return status == CpSolverStatus.INFEASIBLE ? new Verdict.Contradictory() : new Verdict.Undecided();
            }
            code[slot] = (int) Math.round(solver.objectiveValue());
            model.addEquality(holds[slot][code[slot]], 1);
            model.clearHints();
            Stream.of(holds, occurs)
                    .flatMap(Arrays::stream)
                    .flatMap(Arrays::stream)
                    .forEach(fact -> model.addHint(fact, solver.value(fact)));
        }
        return new Verdict.Consistent(Code.of(code));
    }
}
