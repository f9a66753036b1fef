/** Arguments that a person can follow. */
@NullMarked
package mastermind.solver.reason;

import org.jspecify.annotations.NullMarked;
