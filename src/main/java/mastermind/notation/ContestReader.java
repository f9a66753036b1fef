package mastermind.notation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.paste.CodeReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** This class reads positions in the contest format from a stream, and holds only one at a time. */
final class ContestReader {
    /** No word is read further than this, so an endless one is refused at once. */
    private static final int LONGEST_WORD = 64;

    private static final long HUGE = Long.MAX_VALUE / 16;

    private final TextSource source;
    private final StatedRules stated;
    private final StringBuilder word = new StringBuilder();
    private long wordLine = 1;
    private long positionsLeft = 1;

    ContestReader(TextSource source, boolean counted, StatedRules stated) throws IOException, BadInput {
        this.source = source;
        this.stated = stated;
        if (counted) {
            positionsLeft = number(Expected.POSITIONS);
        }
    }

    Optional<Game> next() throws IOException, BadInput {
        if (positionsLeft == 0) {
            if (nextWord()) {
                throw new BadInput(wordLine, InputProblem.RUNS_ON, word.toString());
            }
            return Optional.empty();
        }
        positionsLeft--;
        int pegs = number(Expected.PEGS, 1, Rules.MAX_PEGS);
        int colours = number(Expected.COLOURS, 1, Rules.MAX_COLOURS);
        Rules rules = stated.on(pegs, colours, wordLine);
        PegSet numbers = Alphabets.fromOne(colours);

        List<Clue> rows = new ArrayList<>();
        for (int left = number(Expected.ROWS, 0, Position.MAX_ROWS); left > 0; left--) {
            rows.add(new Clue(guess(rules, numbers), Feedback.of(keys(Expected.BLACK), keys(Expected.WHITE))));
        }
        return Optional.of(stated.game(rules, numbers, rows));
    }

    private Code guess(Rules rules, PegSet numbers) throws IOException, BadInput {
        int[] colours = new int[rules.pegs()];
        for (int slot = 0; slot < colours.length; slot++) {
            colours[slot] = number(Expected.COLOUR, 1, rules.colours()) - 1;
        }
        return CodeReader.allowed(Code.of(colours), new Line(wordLine, "", ""), rules, numbers);
    }

    /**
     * Reads a count of key pegs. A count that is too large for the board is accepted, because it is cheating rather
     * than bad input.
     */
    private int keys(Expected expected) throws IOException, BadInput {
        return (int) Math.min(number(expected), Score.MAX_KEYS);
    }

    private int number(Expected expected, int least, int most) throws IOException, BadInput {
        long number = number(expected);
        if (number < least || number > most) {
            throw new BadInput(wordLine, InputProblem.OUT_OF_RANGE, expected, word.toString(), least, most);
        }
        return (int) number;
    }

    private long number(Expected expected) throws IOException, BadInput {
        if (!nextWord()) {
            throw new BadInput(wordLine, InputProblem.ENDS_EARLY, expected);
        }
        long number = 0;
        for (int at = word.length() > 1 && word.charAt(0) == '+' ? 1 : 0; at < word.length(); at++) {
            int digit = word.charAt(at) - '0';
            if (digit < 0 || digit > 9 || at == LONGEST_WORD) {
                String text = Line.cleaned(wordLine, word.toString()).text();
                throw new BadInput(
                        wordLine,
                        text.matches("-\\d+") ? InputProblem.NEGATIVE : InputProblem.NOT_A_NUMBER,
                        expected,
                        text);
            }
            number = Math.min(10 * number + digit, HUGE);
        }
        return number;
    }

    private boolean nextWord() throws IOException, BadInput {
        word.setLength(0);
        int next = source.read();
        while (isSpace(next)) {
            next = source.read();
        }
        if (next == TextSource.END) {
            return false;
        }
        wordLine = source.line();
        for (; next != TextSource.END && !isSpace(next) && word.length() <= LONGEST_WORD; next = source.read()) {
            word.append((char) next);
        }
        return true;
    }

    private static boolean isSpace(int character) {
        if (character <= '~') {
            return character != TextSource.END && character <= ' ';
        }
        return Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
    }
}
