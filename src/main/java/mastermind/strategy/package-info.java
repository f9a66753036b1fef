/** Choosing and grading guesses, and the code-maker that needs a search. Everything is computed; nothing is stored. */
@NullMarked
package mastermind.strategy;

import org.jspecify.annotations.NullMarked;
