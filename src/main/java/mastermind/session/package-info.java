/**
 * This package holds what is going on in one window: the games, undo, autosave and the background work that follows
 * them. It has no wording and no view state.
 */
@NullMarked
package mastermind.session;

import org.jspecify.annotations.NullMarked;
