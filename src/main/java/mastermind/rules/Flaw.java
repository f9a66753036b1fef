package mastermind.rules;

/** A flaw is a reason why no code can earn a feedback against its own guess, whatever the other rows say. */
public enum Flaw {
    /** The feedback has more key pegs than there are slots. */
    TOO_MANY_PEGS,
    /** All key pegs are black but for one white, and the peg that earned the white has no other slot to go to. */
    LONE_WHITE,
    /**
     * The feedback gives a white to a guess of one colour, although every match of such a guess is in the right slot.
     */
    WHITE_FOR_ONE_COLOUR,
    /** The feedback is impossible for another reason: the guess repeats too many colours, or the board has too few. */
    UNREACHABLE
}
