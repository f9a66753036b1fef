/**
 * This package explains why no code fits: which rows conflict, which may be wrong, and what feedback would repair them.
 */
@NullMarked
package mastermind.solver.explain;

import org.jspecify.annotations.NullMarked;
