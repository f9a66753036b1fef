package mastermind.wording;

import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Flaw;
import mastermind.rules.RowIndex;
import mastermind.rules.Score;

/** Names the things of one game: its colours in its own symbols, and its clues by their rows on the board. */
public record Names(PegSet symbols, List<RowIndex> clueRows) {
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

    public static Names onScreen(Game game) {
        return new Names(onScreen(game.pegSet()), game.clueRows());
    }

    /** A window may have no font for emoji, and so gives their names. */
    public static PegSet onScreen(PegSet symbols) {
        return new PegSet(symbols.all().stream()
                .map(symbol -> ColourName.byEmoji(symbol).map(ColourName::word).orElse(symbol))
                .toList());
    }

    public static String board(Board board) {
        return Words.text(board.repeats() ? "board.repeats" : "board.noRepeats", board.pegs(), board.colours());
    }

    public static String feedback(Feedback feedback) {
        return score(feedback.keyPegs());
    }

    public static String score(Score score) {
        return Words.text("feedback", score.black(), score.white());
    }

    public static String flaw(Flaw flaw, Clue clue, Board board) {
        return Words.of(
                "flaw",
                flaw,
                feedback(clue.feedback()),
                board.pegs(),
                clue.feedback().keyPegs().total());
    }

    public String code(Code code) {
        return symbols.of(code);
    }

    public String colour(int colour) {
        return colours(List.of(colour));
    }

    /** "red and blue", but "colours 1 and 2". */
    public String colours(List<Integer> colours) {
        List<String> names = colours.stream().map(symbols::of).toList();
        boolean numbers = names.stream().allMatch(name -> Character.isDigit(name.charAt(0)));
        return numbers ? Words.text("colours", names.size(), Words.list(names)) : Words.list(names);
    }

    public int number(int clue) {
        return clueRows.get(clue).value() + 1;
    }

    /** "row 2", "rows 1 and 3". */
    public String rows(List<Integer> clues) {
        return Words.text(
                "rows",
                clues.size(),
                Words.list(
                        clues.stream().map(clue -> String.valueOf(number(clue))).toList()));
    }
}
