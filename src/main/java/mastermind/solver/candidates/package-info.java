/**
 * This package is the entry point for questions about the codes that a position allows. The search knows nothing of
 * lies, so this package asks it only about rows that are trusted.
 */
@NullMarked
package mastermind.solver.candidates;

import org.jspecify.annotations.NullMarked;
