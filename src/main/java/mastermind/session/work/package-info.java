/** The seam between the window's one thread and slow work. */
@NullMarked
package mastermind.session.work;

import org.jspecify.annotations.NullMarked;
