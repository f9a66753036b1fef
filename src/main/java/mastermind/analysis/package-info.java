/**
 * This package decides what to advise, how to grade a game and what the computer plays. It joins the solver and the
 * strategies to a game, and knows no threads.
 */
@NullMarked
package mastermind.analysis;

import org.jspecify.annotations.NullMarked;
