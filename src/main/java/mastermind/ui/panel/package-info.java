/** The side panel: the headline, one card under it, and the tabs. */
@NullMarked
package mastermind.ui.panel;

import org.jspecify.annotations.NullMarked;
