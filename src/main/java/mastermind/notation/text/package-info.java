/** This package holds what every reader shares: lines, headers, options, notes and errors. */
@NullMarked
package mastermind.notation.text;

import org.jspecify.annotations.NullMarked;
