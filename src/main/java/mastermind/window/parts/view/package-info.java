/** These JavaFX nodes draw cards, pegs and key pegs. */
@NullMarked
package mastermind.window.parts.view;

import org.jspecify.annotations.NullMarked;
