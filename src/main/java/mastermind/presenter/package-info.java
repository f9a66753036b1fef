/**
 * Intents in, immutable view state out, with no JavaFX type. There is a presenter for each region of the window. They
 * never call each other: each changes the session, and watches the session and the analysis.
 */
@NullMarked
package mastermind.presenter;

import org.jspecify.annotations.NullMarked;
