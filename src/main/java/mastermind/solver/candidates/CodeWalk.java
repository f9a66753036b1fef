package mastermind.solver.candidates;

import java.util.Arrays;
import java.util.function.Predicate;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/**
 * This class visits the codes that a position allows, in ascending order, by filling the slots from the left. The
 * blacks are the same under every scoring, so it abandons a partial code as soon as more rows have the wrong number of
 * blacks than may be lies.
 */
final class CodeWalk {
    private static final int CODES_PER_STEP = 64;

    private final Position position;
    private final Rules rules;
    private final Budget budget;
    private final Predicate<Code> visitor;
    private final int[] colours;
    private final Clue[] rows;

    /**
     * {@code needed[slot][row]} is the number of blacks that the slots from {@code slot} onwards must still earn in
     * that row.
     */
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

    /**
     * Passes each allowed code to the visitor, and stops as soon as the visitor returns false. Returns false if the
     * walk was stopped in that way.
     */
    static boolean visit(Position position, Budget budget, Predicate<Code> visitor) {
        Position brief = position.condensed();
        budget.spend(position.known().oneOf().size() / CODES_PER_STEP);
        return position.known().hasList()
                ? position.known().oneOf().stream().filter(brief::allows).allMatch(visitor)
                : new CodeWalk(brief, budget, visitor).from(0);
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
