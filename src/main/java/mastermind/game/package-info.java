/**
 * This package holds the modes, turns, history, notes and records of games. Nothing here searches, so moves, undo and
 * loading are instant on any board.
 */
@NullMarked
package mastermind.game;

import org.jspecify.annotations.NullMarked;
