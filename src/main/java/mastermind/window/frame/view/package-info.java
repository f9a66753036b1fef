/** These JavaFX nodes make the window, and place the board and the cards in it. */
@NullMarked
package mastermind.window.frame.view;

import org.jspecify.annotations.NullMarked;
