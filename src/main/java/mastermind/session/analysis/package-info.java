/** Working out what is known about a game, and remembering it. It sees no secret until the game is over. */
@NullMarked
package mastermind.session.analysis;

import org.jspecify.annotations.NullMarked;
