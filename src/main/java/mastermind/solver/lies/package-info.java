/** Questions about the codes that fit all but a few rows, and a model of how likely each is. The search itself knows nothing of lies: it is asked about the rows that are trusted. */
@NullMarked
package mastermind.solver.lies;

import org.jspecify.annotations.NullMarked;
