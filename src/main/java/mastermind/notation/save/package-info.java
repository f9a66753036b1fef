/** Saved games. They are written in the newest version, and read in every version exactly as they were written. */
@NullMarked
package mastermind.notation.save;

import org.jspecify.annotations.NullMarked;
