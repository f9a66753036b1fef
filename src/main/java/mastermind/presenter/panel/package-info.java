/** The side panel: the verdict, the hints and the explanation. */
@NullMarked
package mastermind.presenter.panel;

import org.jspecify.annotations.NullMarked;
