/** This package holds the values of the game, and the rules for scoring. Slots, colours and rows count from 0. */
@NullMarked
package mastermind.rules;

import org.jspecify.annotations.NullMarked;
