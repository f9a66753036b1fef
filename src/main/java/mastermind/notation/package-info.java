/**
 * This package converts text to values and back. {@link mastermind.notation.GameReader} reads a game in any format, and
 * {@link mastermind.notation.GameWriter} writes one. The packages below this one also read single codes, boards and peg
 * sets.
 */
@NullMarked
package mastermind.notation;

import org.jspecify.annotations.NullMarked;
