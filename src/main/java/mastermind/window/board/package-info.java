/** These presenters run the board: the rows, the entry row and the notes. */
@NullMarked
package mastermind.window.board;

import org.jspecify.annotations.NullMarked;
