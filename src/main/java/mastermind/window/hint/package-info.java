/** These cards give one step of reasoning at a time, or a whole proof. */
@NullMarked
package mastermind.window.hint;

import org.jspecify.annotations.NullMarked;
