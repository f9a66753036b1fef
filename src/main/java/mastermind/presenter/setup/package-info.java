/** Choosing a game, the settings and the statistics. */
@NullMarked
package mastermind.presenter.setup;

import org.jspecify.annotations.NullMarked;
