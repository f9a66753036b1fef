/**
 * The ladder of hints: how far the player has climbed it, and what it shows there. It reads the rows and the notes, and
 * never the secret.
 */
@NullMarked
package mastermind.session.hint;

import org.jspecify.annotations.NullMarked;
