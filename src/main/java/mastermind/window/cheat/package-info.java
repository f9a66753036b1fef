/** These cards find the wrong row, and report it. */
@NullMarked
package mastermind.window.cheat;

import org.jspecify.annotations.NullMarked;
