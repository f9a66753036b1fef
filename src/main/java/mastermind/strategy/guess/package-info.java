/** The searches for a guess, and the packed scoring that they share. */
@NullMarked
package mastermind.strategy.guess;

import org.jspecify.annotations.NullMarked;
