/** Text to values and back. {@link mastermind.notation.GameReader} is the one way in. */
@NullMarked
package mastermind.notation;

import org.jspecify.annotations.NullMarked;
