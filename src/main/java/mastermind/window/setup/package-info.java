/** This package chooses the board, the opponent and the peg set. */
@NullMarked
package mastermind.window.setup;

import org.jspecify.annotations.NullMarked;
