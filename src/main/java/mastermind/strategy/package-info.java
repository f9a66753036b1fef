/**
 * This package chooses and rates guesses, and holds the code-makers that need a search. Every answer is computed, and
 * none comes from a stored table.
 */
@NullMarked
package mastermind.strategy;

import org.jspecify.annotations.NullMarked;
