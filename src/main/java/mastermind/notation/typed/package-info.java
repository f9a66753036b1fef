/** A typed game as a whole: its headers, its board and its symbols; and the further headers that make it a save. */
@NullMarked
package mastermind.notation.typed;

import org.jspecify.annotations.NullMarked;
