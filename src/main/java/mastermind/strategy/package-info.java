/** Choosing and rating guesses, and the code-makers that need a search. Everything is computed; nothing is stored. */
@NullMarked
package mastermind.strategy;

import org.jspecify.annotations.NullMarked;
