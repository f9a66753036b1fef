/** Nodes and CSS. Views show state and decide nothing. */
@NullMarked
package mastermind.ui;

import org.jspecify.annotations.NullMarked;
