/** Checks what a reader had to assume against the rows, so that no assumption proves cheating in silence. */
@NullMarked
package mastermind.assumptions;

import org.jspecify.annotations.NullMarked;
