/** The pieces that every region of the window is built from: pegs, key pegs, plain controls and the theme. */
@NullMarked
package mastermind.ui.parts;

import org.jspecify.annotations.NullMarked;
