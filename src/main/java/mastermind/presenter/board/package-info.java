/** The board: its rows, and the entry row with its palette. */
@NullMarked
package mastermind.presenter.board;

import org.jspecify.annotations.NullMarked;
