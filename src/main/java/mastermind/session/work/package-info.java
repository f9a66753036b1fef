/** This package lets the window's one thread hand slow work to other threads. */
@NullMarked
package mastermind.session.work;

import org.jspecify.annotations.NullMarked;
