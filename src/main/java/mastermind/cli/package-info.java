/** The command line: arguments, output and exit codes. It loads no JavaFX class. */
@NullMarked
package mastermind.cli;

import org.jspecify.annotations.NullMarked;
