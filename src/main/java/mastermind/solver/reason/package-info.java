/**
 * This package finds steps of reasoning that a person can check on the board. {@link Reasoner} chains them, and each
 * {@link Technique} has a class that finds its steps.
 */
@NullMarked
package mastermind.solver.reason;

import org.jspecify.annotations.NullMarked;
