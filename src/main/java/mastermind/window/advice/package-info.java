/** These cards advise a guess, list the codes that fit, and rate a row. */
@NullMarked
package mastermind.window.advice;

import org.jspecify.annotations.NullMarked;
