/**
 * Rows as people type them. Each line is split into a guess and a feedback in every way that the grammar allows, and
 * the file is read in the one way that suits all its lines.
 */
@NullMarked
package mastermind.notation.row;

import org.jspecify.annotations.NullMarked;
