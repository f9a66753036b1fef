/** These cards go over a finished game, and over all the games in the statistics. */
@NullMarked
package mastermind.window.review;

import org.jspecify.annotations.NullMarked;
