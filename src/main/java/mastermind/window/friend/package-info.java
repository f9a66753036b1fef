/** This package holds matches, challenges and shared results. */
@NullMarked
package mastermind.window.friend;

import org.jspecify.annotations.NullMarked;
