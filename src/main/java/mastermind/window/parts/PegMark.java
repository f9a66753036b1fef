package mastermind.window.parts;

/** A mark is something that is drawn on a peg or around it. */
public enum PegMark {
    CROSSED,
    SURE,
    MISPLACED,
    HELD,
    DIMMED,
    LIT,
    PENCILLED,
    CURSOR
}
