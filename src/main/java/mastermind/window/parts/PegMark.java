package mastermind.window.parts;

/** What is drawn on a peg or around it. */
public enum PegMark {
    CROSSED,
    SURE,
    HELD,
    DIMMED,
    LIT,
    PENCILLED,
    CURSOR
}
