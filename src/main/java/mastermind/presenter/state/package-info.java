/** The small values that several view states share, and the way that views watch them. */
@NullMarked
package mastermind.presenter.state;

import org.jspecify.annotations.NullMarked;
