package mastermind.solver.candidates;

import java.util.Arrays;
import java.util.function.Predicate;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/** Visits in order the codes that a position allows. The blacks are the same under every scoring, so they cut the walk short. */
final class CodeWalk {
    private static final int CODES_PER_STEP = 64;

    private final Position position;
    private final Rules rules;
    private final Budget budget;
    private final Predicate<Code> visitor;
    private final int[] colours;
    private final Clue[] rows;

    /** For each slot and each row that states blacks, how many the slots from there on must earn. */
    private final int[][] needed;

    private int tried;

    private CodeWalk(Position position, Budget budget, Predicate<Code> visitor) {
        this.position = position;
        this.budget = budget;
        this.visitor = visitor;
        rules = position.rules();
        colours = new int[rules.pegs()];
        rows = position.rows().stream()
                .filter(clue -> clue.feedback().kind().statesBlacks())
                .toArray(Clue[]::new);
        needed = new int[colours.length + 1][rows.length];
        Arrays.setAll(needed[0], row -> rows[row].feedback().black());
    }

    /** Ends, and returns false, when the visitor does. */
    static boolean visit(Position position, Budget budget, Predicate<Code> visitor) {
        return new CodeWalk(position.condensed(), budget, visitor).from(0);
    }

    private boolean from(int slot) {
        if (slot == colours.length) {
            Code code = Code.of(colours);
            return !position.allows(code) || visitor.test(code);
        }
        for (int colour = 0; colour < rules.colours(); colour++) {
            budget.spend(tried++ % CODES_PER_STEP == 0 ? 1 : 0);
            colours[slot] = colour;
            if ((rules.secretRepeats() || !isRepeat(slot)) && blacksAllow(slot) && !from(slot + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean isRepeat(int slot) {
        for (int earlier = 0; earlier < slot; earlier++) {
            if (colours[earlier] == colours[slot]) {
                return true;
            }
        }
        return false;
    }

    private boolean blacksAllow(int slot) {
        int wrong = 0;
        for (int row = 0; row < rows.length && wrong <= position.lies(); row++) {
            int left = needed[slot][row] - (rows[row].guess().colourAt(slot) == colours[slot] ? 1 : 0);
            needed[slot + 1][row] = left;
            wrong += left < 0 || left >= colours.length - slot ? 1 : 0;
        }
        return wrong <= position.lies();
    }
}
