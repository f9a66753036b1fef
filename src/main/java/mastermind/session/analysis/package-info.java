/** Working out what is known about a game, and remembering it. It sees clues, never a secret. */
@NullMarked
package mastermind.session.analysis;

import org.jspecify.annotations.NullMarked;
