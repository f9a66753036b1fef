/** The seam between the presenters' one thread and slow work. */
@NullMarked
package mastermind.presenter.work;

import org.jspecify.annotations.NullMarked;
