package mastermind.solver.reason;

import java.util.List;
import mastermind.rules.Clue;

/**
 * An argument against a conflict that a player can check by eye. Most set some rows, the {@code premises}, against
 * one {@code row}, which {@code claims} one number where only another is {@code possible}.
 */
public record Reason(Kind kind, List<Integer> premises, int row, List<Integer> colours, int claims, int possible) {
    public enum Kind {
        /** The premises scored nothing, and too few colours are left to make a code. */
        TOO_FEW_COLOURS,
        /** No code can earn the row's feedback: see {@link Clue#flawOn}. */
        FLAWED_ROW,
        /** The premise has the same guess as the row, and other feedback. */
        SAME_GUESS,
        /** The premise is all black, so it is the secret, and the row does not fit it. */
        SECRET_KNOWN,
        /** The premises scored nothing, which rules out colours that the row's total needs. */
        COLOURS_RULED_OUT,
        /** The premise has a key peg for every peg, which settles the row's total. */
        COLOURS_KNOWN,
        /** The premises have no colour in common, and their totals add up to more pegs than there are. */
        TOO_MANY_PEGS,
        /** The premises have no black, which rules out pegs that the row's blacks need. */
        SLOTS_RULED_OUT,
        /** The two guesses differ in fewer slots than their blacks do. */
        BLACKS_TOO_FAR_APART,
        /** The two guesses differ in fewer pegs, order aside, than their totals do. */
        TOTALS_TOO_FAR_APART
    }
}
