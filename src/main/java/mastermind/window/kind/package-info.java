/** Each class here is a kind of game, and supplies its own headline, buttons and next game. */
@NullMarked
package mastermind.window.kind;

import org.jspecify.annotations.NullMarked;
