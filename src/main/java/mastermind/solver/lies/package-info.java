/** This package works out how likely each code is when rows may be wrong, and from that which rows to suspect. */
@NullMarked
package mastermind.solver.lies;

import org.jspecify.annotations.NullMarked;
