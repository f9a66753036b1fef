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

/** The characters of a stream, with their lines counted. Every line ending becomes a line feed, and a binary file is refused. */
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

    /** The line of the next character. */
    long line() {
        return line;
    }

    /** Keeps everything from here on, until {@link #reset}. */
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

    /** Windows ends a clipboard's text with a NUL, and some programs add more. With anything else after it, the file is binary. */
    private int endAtNul() throws IOException, BadInput {
        for (int left = MOST_NULS; position < limit || fill(); left--) {
            if (position < limit && (left == 0 || "\0\n".indexOf(buffer[position++]) < 0)) {
                throw new BadInput(line, InputProblem.BINARY);
            }
        }
        return END;
    }

    /** Lines are read only from a text that is held whole, so this refuses one that is past the limit for that. */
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
