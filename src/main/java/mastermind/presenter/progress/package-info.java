/** What brings a player back: the dailies, the lessons, streaks and statistics. */
@NullMarked
package mastermind.presenter.progress;

import org.jspecify.annotations.NullMarked;
