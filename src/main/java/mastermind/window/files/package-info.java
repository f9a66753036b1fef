/** This package opens, pastes, saves and copies games. */
@NullMarked
package mastermind.window.files;

import org.jspecify.annotations.NullMarked;
