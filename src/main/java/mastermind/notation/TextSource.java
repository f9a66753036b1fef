package mastermind.notation;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * This class reads the characters of a stream and counts their lines. It turns every line ending into a line feed, and
 * refuses a binary file.
 */
final class TextSource {
    static final int END = -1;
    static final int MOST_BYTES = 1 << 20;

    private static final int NO_MARK = -1;
    private static final int MOST_NULS = 8;
    private static final char DOS_END = 0x1A;

    private final BoundedInputStream bytes;
    private final Reader reader;
    private char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private int mark = NO_MARK;
    private long line = 1;
    private long markedLine = 1;
    private boolean afterReturn;

    TextSource(InputStream in, Function<InputStream, Reader> decoder) throws IOException {
        bytes = BoundedInputStream.builder().setInputStream(in).get();
        reader = decoder.apply(bytes);
    }

    /** Returns the number of the line that the next character is on. */
    long line() {
        return line;
    }

    /** Marks the current place, and keeps every character from here on until {@link #reset} is called. */
    void mark() {
        mark = position;
        markedLine = line;
    }

    /** Goes back to the mark, and keeps it. */
    void rewind() {
        position = mark;
        line = markedLine;
    }

    void reset() {
        rewind();
        mark = NO_MARK;
    }

    int read() throws IOException, BadInput {
        while (position == limit) {
            if (!fill()) {
                return END;
            }
        }
        char next = buffer[position++];
        if (next == 0) {
            return endAtNul();
        }
        if (next == '\n') {
            line++;
        } else if (next < ' ' && !Character.isWhitespace(next)) {
            throw new BadInput(line, InputProblem.BINARY);
        }
        return next;
    }

    /**
     * Ends the text at a NUL. Windows ends a clipboard's text with one, and some programs add a few more. If anything
     * but those and line feeds follows, the file is refused as binary.
     */
    private int endAtNul() throws IOException, BadInput {
        for (int left = MOST_NULS; position < limit || fill(); left--) {
            if (position < limit && (left == 0 || "\0\n".indexOf(buffer[position++]) < 0)) {
                throw new BadInput(line, InputProblem.BINARY);
            }
        }
        return END;
    }

    /**
     * Returns the next line, or nothing at the end of the text. Only a text that is held whole is read by lines, so
     * this refuses a text of more than {@link #MOST_BYTES}.
     */
    Optional<Line> readLine() throws IOException, BadInput {
        long number = line;
        StringBuilder text = new StringBuilder();
        int next = read();
        for (; next != END && next != '\n' && text.length() <= MOST_BYTES; next = read()) {
            text.append((char) next);
        }
        if (bytes.getCount() > MOST_BYTES) {
            throw new BadInput(number, InputProblem.TOO_LARGE);
        }
        return next == END && text.isEmpty() ? Optional.empty() : Optional.of(Line.cleaned(number, text.toString()));
    }

    private boolean fill() throws IOException, BadInput {
        if (mark == NO_MARK) {
            position = 0;
            limit = 0;
        } else if (limit == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * limit);
        }
        int count;
        try {
            count = reader.read(buffer, limit, buffer.length - limit);
        } catch (CharacterCodingException unknown) {
            throw new BadInput(BadInput.NO_LINE, InputProblem.NOT_UNICODE);
        }
        for (int at = limit, end = limit + count; at < end; at++) {
            char next = buffer[at];
            if (next != DOS_END && !(afterReturn && next == '\n')) {
                buffer[limit++] = next == '\r' || next == 0x85 || next == 0x2028 || next == 0x2029 ? '\n' : next;
            }
            afterReturn = next == '\r';
        }
        return count >= 0;
    }
}
