/** What the presenters share: the games on the table, and the background work that follows every change to them. */
@NullMarked
package mastermind.presenter.table;

import org.jspecify.annotations.NullMarked;
