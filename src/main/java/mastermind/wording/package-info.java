/** This package turns facts into sentences, from one resource bundle. Rows, slots and colours count from 1 here. */
@NullMarked
package mastermind.wording;

import org.jspecify.annotations.NullMarked;
