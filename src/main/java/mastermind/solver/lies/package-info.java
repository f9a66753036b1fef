/** How likely each code is where rows may be wrong, and so which rows to suspect. */
@NullMarked
package mastermind.solver.lies;

import org.jspecify.annotations.NullMarked;
