/** Exact answers about clues, and the budget that every search draws on. Nothing here lists a board's codes. */
@NullMarked
package mastermind.solver;

import org.jspecify.annotations.NullMarked;
