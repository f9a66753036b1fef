/** How many codes fit, exactly where that is affordable and otherwise as an estimate; and fair samples of them. */
@NullMarked
package mastermind.solver.count;

import org.jspecify.annotations.NullMarked;
