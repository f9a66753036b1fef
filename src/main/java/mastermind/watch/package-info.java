/** This package holds values that tell their watchers when they change. It uses no JavaFX type. */
@NullMarked
package mastermind.watch;

import org.jspecify.annotations.NullMarked;
