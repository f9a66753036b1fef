/** The board: the rows, the entry row and the palette. */
@NullMarked
package mastermind.ui.board;

import org.jspecify.annotations.NullMarked;
