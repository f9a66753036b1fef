/** This package holds the searches for a guess, and the fast scoring of many codes that they share. */
@NullMarked
package mastermind.strategy.guess;

import org.jspecify.annotations.NullMarked;
