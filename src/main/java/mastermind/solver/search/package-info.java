/**
 * This package holds the search, which works by propagation and branching. A row says that exactly so many of its facts
 * "this slot holds this colour" are true, and exactly so many of its facts "this colour occurs at least k times". The
 * search decides such facts one at a time, and does not try whole codes.
 */
@NullMarked
package mastermind.solver.search;

import org.jspecify.annotations.NullMarked;
