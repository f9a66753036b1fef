/** This package is the command line, with its arguments, output and exit statuses. It loads no JavaFX class. */
@NullMarked
package mastermind.cli;

import org.jspecify.annotations.NullMarked;
