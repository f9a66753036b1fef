/** Why no code fits: conflicts, suspects and repairs. */
@NullMarked
package mastermind.solver.explain;

import org.jspecify.annotations.NullMarked;
