/** These cards make the Today page: the dailies, the puzzle rating and the lessons. */
@NullMarked
package mastermind.window.today;

import org.jspecify.annotations.NullMarked;
