/**
 * A Master-Mind game and solver. The Java classes are internal: the command line and the text formats are the
 * interface.
 */
@NullMarked
package mastermind;

import org.jspecify.annotations.NullMarked;
