/** What every reader shares: lines, options, notes and errors. */
@NullMarked
package mastermind.notation.text;

import org.jspecify.annotations.NullMarked;
