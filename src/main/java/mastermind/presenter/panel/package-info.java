/** The side panel: the headline, hints, the solver's view, repairs and the review. */
@NullMarked
package mastermind.presenter.panel;

import org.jspecify.annotations.NullMarked;
