/** These JavaFX nodes draw the board and the notes. */
@NullMarked
package mastermind.window.board.view;

import org.jspecify.annotations.NullMarked;
