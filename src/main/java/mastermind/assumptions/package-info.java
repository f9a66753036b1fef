/**
 * This package checks what a reader had to assume against the rows, so that no assumption leads to a verdict of
 * cheating without the player being asked.
 */
@NullMarked
package mastermind.assumptions;

import org.jspecify.annotations.NullMarked;
