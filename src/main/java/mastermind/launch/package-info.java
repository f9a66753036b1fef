/**
 * This package starts the window. It is the one place that joins the store, the threads, the presenters and the views.
 */
@NullMarked
package mastermind.launch;

import org.jspecify.annotations.NullMarked;
