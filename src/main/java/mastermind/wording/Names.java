package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Flaw;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** Names the things of one game: its colours in its own symbols, and its clues by their rows on the board. */
public record Names(PegSet symbols, List<RowIndex> clueRows) {
    private static final int FIRST_PEG = 0xE000;

    public static Names of(Game game) {
        return new Names(game.pegSet(), game.clueRows());
    }

    /** For text that numbers the clues alone, as the command line does. */
    public static Names ofClues(Game game) {
        return new Names(
                game.pegSet(),
                IntStream.range(0, game.clueRows().size())
                        .mapToObj(RowIndex::new)
                        .toList());
    }

    /** Each colour is one private-use character, for which the window draws its peg. See {@link #colourOf}. */
    public static Names onScreen(Game game) {
        return new Names(
                new PegSet(IntStream.range(0, game.rules().colours())
                        .mapToObj(colour -> Character.toString(FIRST_PEG + colour))
                        .toList()),
                game.clueRows());
    }

    /** The colour that a character of an {@link #onScreen} sentence stands for, if it stands for one. */
    public static OptionalInt colourOf(char character) {
        return character >= FIRST_PEG && character < FIRST_PEG + Rules.MAX_COLOURS
                ? OptionalInt.of(character - FIRST_PEG)
                : OptionalInt.empty();
    }

    public static String board(Rules rules) {
        return withRule(
                Words.text(rules.repeats() ? "board.repeats" : "board.noRepeats", rules.pegs(), rules.colours()),
                rules);
    }

    /** The board with its rule on repeats, whichever that is. */
    public static String rules(Rules rules) {
        return withRule(
                Words.text(rules.repeats() ? "board.repeatsAllowed" : "board.noRepeats", rules.pegs(), rules.colours()),
                rules);
    }

    private static String withRule(String text, Rules rules) {
        return switch (rules.feedback()) {
            case WHOLE, UNKNOWN -> text;
            case BLACK -> Words.text("board.blacksOnly", text);
            case TOTAL -> Words.text("board.totalsOnly", text);
        };
    }

    /** What the key pegs mean, a line for each kind that was earned. */
    public static List<String> meaning(Feedback feedback, boolean bullsAndCows) {

        return switch (feedback.kind()) {
            case WHOLE -> bothCounts(feedback, bullsAndCows);
            case BLACK ->
                List.of(
                        Words.text(bullsAndCows ? "score.bulls" : "score.inPlace", feedback.black()),
                        Words.text("score.restUnknown"));
            case TOTAL -> List.of(Words.text("score.total", feedback.total()), Words.text("score.eitherKind"));
            case UNKNOWN -> List.of(Words.text("score.unknown"));
        };
    }

    private static List<String> bothCounts(Feedback score, boolean bullsAndCows) {
        List<String> lines = new ArrayList<>();
        if (score.black() > 0) {
            lines.add(Words.text(bullsAndCows ? "score.bulls" : "score.inPlace", score.black()));
        }
        if (score.white() > 0) {
            lines.add(Words.text(bullsAndCows ? "score.cows" : "score.misplaced", score.white()));
        }
        return lines.isEmpty() ? List.of(Words.text("score.nothing")) : List.copyOf(lines);
    }

    /** The text as it is said at a board whose black key pegs are red. It must name no peg's colour. */
    public static String withRedKeys(String text) {
        String black = Words.text("score.black");
        String red = Words.text("score.red");
        return text.replace(black, red).replace(Words.capitalised(black), Words.capitalised(red));
    }

    public static String feedback(Feedback feedback) {
        return Words.of("feedback", feedback.kind(), feedback.black(), feedback.white(), feedback.total());
    }

    public static String score(Score score) {
        return feedback(Feedback.of(score));
    }

    public static String flaw(Flaw flaw, Clue clue, Rules rules) {
        return Words.of(
                "flaw",
                flaw,
                feedback(clue.feedback()),
                rules.pegs(),
                clue.feedback().keys());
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
        return numbers ? Words.text("colours", count, joined.apply(names)) : joined.apply(names);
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
