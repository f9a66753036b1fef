/**
 * This package holds the help that the player has asked for, and chooses the hint to show. It reads the rows and the
 * notes, and never the secret.
 */
@NullMarked
package mastermind.session.hint;

import org.jspecify.annotations.NullMarked;
