/**
 * This package reads the parts of a row as people type it: its symbols, the built-in forms of its feedback, and the
 * heading above it.
 */
@NullMarked
package mastermind.notation.row;

import org.jspecify.annotations.NullMarked;
