/**
 * This package reads games as people type or paste them. The reader guesses at layouts, and so is never used for stored
 * data.
 */
@NullMarked
package mastermind.notation.paste;

import org.jspecify.annotations.NullMarked;
