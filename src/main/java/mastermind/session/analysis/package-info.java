/** This package works out in the background what is known about a game. It sees no secret until the game is over. */
@NullMarked
package mastermind.session.analysis;

import org.jspecify.annotations.NullMarked;
