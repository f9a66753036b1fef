package mastermind.notation.text;

import java.util.List;
import mastermind.game.SavedGame;

/** One game of a text, with what was skipped or decided on the way, and what was left to assume. */
public record GameRead(SavedGame saved, List<Note> notes, Unstated unstated) {}
