/**
 * This package gives exact answers about clues: the smallest code, the verdict, and what is known of each slot. The
 * packages below it search, count, explain, allow for lies, and reason as a player does.
 */
@NullMarked
package mastermind.solver;

import org.jspecify.annotations.NullMarked;
