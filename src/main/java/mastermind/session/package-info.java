/** What is going on in one window: games, undo, autosave and the background work that follows them. No words, and no view state. */
@NullMarked
package mastermind.session;

import org.jspecify.annotations.NullMarked;
