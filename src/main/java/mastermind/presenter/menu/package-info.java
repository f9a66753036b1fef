/** What surrounds the board: choosing a game, files, settings, statistics and the status bar. */
@NullMarked
package mastermind.presenter.menu;

import org.jspecify.annotations.NullMarked;
