/** Choosing a game, the peg sets and the settings. */
@NullMarked
package mastermind.presenter.setup;

import org.jspecify.annotations.NullMarked;
