/** The side panel: the verdict, the explanation and the hints. */
@NullMarked
package mastermind.ui.panel;

import org.jspecify.annotations.NullMarked;
