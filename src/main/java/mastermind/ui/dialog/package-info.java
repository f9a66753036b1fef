/** The windows that open over the main one. None blocks the JavaFX thread. */
@NullMarked
package mastermind.ui.dialog;

import org.jspecify.annotations.NullMarked;
