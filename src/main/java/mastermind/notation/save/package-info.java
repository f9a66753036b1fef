/**
 * This package writes and reads saved games and challenges. A save is written in the newest version, and a save of any
 * version is read exactly as it was written.
 */
@NullMarked
package mastermind.notation.save;

import org.jspecify.annotations.NullMarked;
