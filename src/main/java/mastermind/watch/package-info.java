/** Values that tell of their changes, with no JavaFX type. */
@NullMarked
package mastermind.watch;

import org.jspecify.annotations.NullMarked;
