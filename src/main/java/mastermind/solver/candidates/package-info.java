/** The one door to the engine. The search knows nothing of lies: it is asked about the rows that are trusted. */
@NullMarked
package mastermind.solver.candidates;

import org.jspecify.annotations.NullMarked;
