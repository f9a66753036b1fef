/** The board: its rows, the entry row and the notes. */
@NullMarked
package mastermind.presenter.board;

import org.jspecify.annotations.NullMarked;
