/** Nodes, CSS, the one {@code Task} adapter, and the wiring. Views show state and decide nothing. */
@NullMarked
package mastermind.ui;

import org.jspecify.annotations.NullMarked;
