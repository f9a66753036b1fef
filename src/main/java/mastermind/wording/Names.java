package mastermind.wording;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Misreading;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** This record names the things of one game: its colours by their symbols, and its clues by their rows on the board. */
public record Names(PegSet symbols, List<RowIndex> clueRows, Vocabulary words) {
    /**
     * A peg that the window draws is written as a low surrogate that stands alone. No well-formed text holds one, so no
     * text of a user's can be taken for a peg.
     */
    private static final int FIRST_PEG = Character.MIN_LOW_SURROGATE;

    private static final List<String> PEGS =
            IntStream.range(0, Rules.MAX_COLOURS).mapToObj(Names::drawn).toList();

    /** Returns the names for text that is copied from the window. */
    public static Names of(Game game) {
        return new Names(game.pegSet(), game.clueRows(), Vocabulary.of(game));
    }

    /** Returns the names for text that numbers the clues alone, as the command line does. */
    public static Names ofClues(Game game) {
        return new Names(
                game.pegSet(),
                IntStream.range(0, game.clueRows().size())
                        .mapToObj(RowIndex::new)
                        .toList(),
                Vocabulary.of(game));
    }

    /** Returns the names in which each colour is one character, for which the window draws its peg. */
    public static Names onScreen(Game game) {
        return new Names(new PegSet(PEGS.subList(0, game.rules().colours())), game.clueRows(), Vocabulary.of(game));
    }

    /** Returns the character that the window draws as a peg of this colour. */
    public static String drawn(int colour) {
        return Character.toString(FIRST_PEG + colour);
    }

    /** Returns the colour that a code point of an {@link #onScreen} sentence stands for, if it stands for one. */
    public static OptionalInt colourOf(int character) {
        return character >= FIRST_PEG && character < FIRST_PEG + Rules.MAX_COLOURS
                ? OptionalInt.of(character - FIRST_PEG)
                : OptionalInt.empty();
    }

    public static String board(Rules rules) {
        return Vocabulary.COLOURS.board(rules.board());
    }

    public String text(String key, Object... arguments) {
        return words.text(key, arguments);
    }

    /** Returns a score. In plain text, a game with colours names its key pegs, as people do who type one. */
    public String feedback(Feedback feedback) {
        boolean namesKeyPegs = !isDrawn() && words == Vocabulary.COLOURS && feedback.isWhole();
        return namesKeyPegs ? text("feedback.keyPegs", feedback.black(), feedback.white()) : words.feedback(feedback);
    }

    /** Returns the sentence that says how a scoring counts. */
    public String scoring(Scoring scoring) {
        return words.textOf("scoring", scoring);
    }

    /** Returns the sentences that say which change of the rules makes every row fit. */
    public String reason(RuleFix fix) {
        return fix instanceof Scoring other
                ? Words.sentences(text("fix.scoringReason"), scoring(other))
                : words.textOf("fix.reason", (Misreading) fix);
    }

    /** Returns the label of the button that makes a change of the rules. */
    public String action(RuleFix fix) {
        return fix instanceof Misreading misreading
                ? words.textOf("fix.action", misreading)
                : text("fix.scoringAction");
    }

    public String code(Code code) {
        return symbols.of(code);
    }

    public String colour(int colour) {
        return pegs(List.of(colour));
    }

    /** Returns the colours one by one, to be joined by {@link Listed}. */
    List<String> colours(List<Integer> colours) {
        return colours.stream().map(this::colour).toList();
    }

    /**
     * Returns some pegs side by side. Where they are not drawn, brackets keep them apart from the words and the counts.
     */
    String pegs(List<Integer> colours) {
        String pegs = colours.stream().map(symbols::of).collect(Collectors.joining(" "));
        return isDrawn() ? pegs : "[" + pegs + "]";
    }

    /** Returns the number of the clue's row on the board. */
    public int number(int clue) {
        return clueRows.get(clue).value() + 1;
    }

    /** Returns the numbers of the clues' rows, as in "1 and 3". */
    public Listed rows(List<Integer> clues) {
        return Listed.all(clues.stream().map(this::number).toList());
    }

    private boolean isDrawn() {
        return colourOf(symbols.of(0).charAt(0)).isPresent();
    }
}
