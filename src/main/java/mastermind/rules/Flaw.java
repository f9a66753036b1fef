package mastermind.rules;

/** Why a feedback cannot be earned against its own guess, whatever the other rows say. */
public enum Flaw {
    /** More key pegs than slots. */
    TOO_MANY_PEGS,
    /** All black but one white: that peg has nowhere else to go. */
    LONE_WHITE,
    /** Against a guess of one colour, every match is in the right slot. */
    WHITE_FOR_ONE_COLOUR,
    /** The guess repeats too much, or the board has too few colours. */
    UNREACHABLE
}
