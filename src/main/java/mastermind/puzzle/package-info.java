/** This package makes puzzles, and grades them by the steps that solve them. */
@NullMarked
package mastermind.puzzle;

import org.jspecify.annotations.NullMarked;
