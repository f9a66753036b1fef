/** The values of the game, and scoring. Slots, colours and rows count from 0. */
@NullMarked
package mastermind.rules;

import org.jspecify.annotations.NullMarked;
