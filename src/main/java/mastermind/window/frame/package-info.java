/** This package puts the features together: the menus, the tabs, the choice of cards, and the help pages. */
@NullMarked
package mastermind.window.frame;

import org.jspecify.annotations.NullMarked;
