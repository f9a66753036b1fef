/** The small values that several view states share. */
@NullMarked
package mastermind.presenter.state;

import org.jspecify.annotations.NullMarked;
