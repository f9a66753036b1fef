/**
 * This package counts the codes that fit, exactly where that is affordable and otherwise by an estimate. It also draws
 * fair samples of them.
 */
@NullMarked
package mastermind.solver.count;

import org.jspecify.annotations.NullMarked;
