/** The Today page: the dailies, their calendar, the puzzle rating and the techniques. */
@NullMarked
package mastermind.ui.today;

import org.jspecify.annotations.NullMarked;
