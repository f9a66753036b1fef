/** The board: the shield, the rows, the entry row and the tray. */
@NullMarked
package mastermind.ui.board;

import org.jspecify.annotations.NullMarked;
