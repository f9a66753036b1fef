package mastermind.wording;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/** Names the things of one game: its colours in its own symbols, and its clues by their rows on the board. */
public record Names(PegSet symbols, List<RowIndex> clueRows, Vocabulary words) {
    /** The pegs are low surrogates that stand alone. No well-formed text holds one, so no text of a user's can be taken for a peg. */
    private static final int FIRST_PEG = Character.MIN_LOW_SURROGATE;

    private static final List<String> PEGS = IntStream.range(0, Rules.MAX_COLOURS)
            .mapToObj(colour -> Character.toString(FIRST_PEG + colour))
            .toList();

    public static Names of(Game game) {
        return new Names(game.pegSet(), game.clueRows(), Vocabulary.of(game, true));
    }

    /** For text that numbers the clues alone, as the command line does. */
    public static Names ofClues(Game game) {
        return new Names(game.pegSet(), List.of(), Vocabulary.of(game, false))
                .ofRows(game.clueRows().size());
    }

    /** Each colour is one character, for which the window draws its peg. See {@link #colourOf}. */
    public static Names onScreen(Game game) {
        return new Names(
                new PegSet(PEGS.subList(0, game.rules().colours())), game.clueRows(), Vocabulary.of(game, true));
    }

    /** Returns the colour that a code point of an {@link #onScreen} sentence stands for, if it stands for one. */
    public static OptionalInt colourOf(int character) {
        return character >= FIRST_PEG && character < FIRST_PEG + Rules.MAX_COLOURS
                ? OptionalInt.of(character - FIRST_PEG)
                : OptionalInt.empty();
    }

    /** For a position that holds the first so many rows of the board, those set aside too. */
    public Names ofRows(int rows) {
        return new Names(
                symbols, IntStream.range(0, rows).mapToObj(RowIndex::new).toList(), words);
    }

    public static String board(Rules rules) {
        return Vocabulary.PLAIN.board(rules, false);
    }

    /** In text, marks are written as they are typed. */
    public String feedback(Feedback feedback) {
        return feedback.isMarks() && colourOf(symbols.of(0).charAt(0)).isEmpty()
                ? "\"" + feedback.marks() + "\""
                : words.feedback(feedback);
    }

    public FixWords fixes() {
        return new FixWords(words);
    }

    public String code(Code code) {
        return symbols.of(code);
    }

    public String colour(int colour) {
        return colours(List.of(colour));
    }

    /** "red and blue", but "colours 1 and 2". */
    public String colours(List<Integer> colours) {
        return colours(colours, colours.size(), Words::list);
    }

    /** {@code count} chooses between "colour" and "colours". */
    String colours(List<Integer> colours, int count, Function<List<String>, String> joined) {
        List<String> names = colours.stream().map(symbols::of).toList();
        boolean numbers = names.stream().allMatch(name -> Character.isDigit(name.charAt(0)));
        return numbers ? words.text("colours", count, joined.apply(names)) : joined.apply(names);
    }

    /** Some pegs side by side. Where they are not drawn, brackets keep them apart from the words. */
    String pegs(List<Integer> colours) {
        String pegs = colours.stream().map(symbols::of).collect(Collectors.joining(" "));
        return pegs.isEmpty() || colourOf(pegs.charAt(0)).isPresent() ? pegs : Words.text("step.pegs", pegs);
    }

    public int number(int clue) {
        return clueRows.get(clue).value() + 1;
    }

    /** "row 2", "rows 1 and 3". */
    public String rows(List<Integer> clues) {
        return boardRows(clues.stream().map(clueRows::get).toList());
    }

    /** As {@link #rows}, for rows of the board. */
    public static String boardRows(List<RowIndex> rows) {
        return Words.text(
                "rows",
                rows.size(),
                Words.list(rows.stream()
                        .map(row -> String.valueOf(row.value() + 1))
                        .toList()));
    }
}
