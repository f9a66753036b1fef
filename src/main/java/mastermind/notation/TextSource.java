package mastermind.notation;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import org.apache.commons.io.input.BoundedInputStream;

/** Decodes a stream and counts its lines. Every line ending becomes a line feed, and a binary file is refused. */
final class TextSource {
    static final int END = -1;
    static final int MOST_BYTES = 1 << 20;

    /** ICU tells Windows-1252 as a kind of the last. */
    private static final Set<String> ENCODINGS = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1");

    /** The confidence that ICU has in UTF-16 for any bytes at all. */
    private static final int NO_EVIDENCE = 10;

    private static final int SURE_CHARACTERS = 4;
    private static final int SHORT_SAMPLE = 1 << 16;

    private static final int NO_MARK = -1;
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

    TextSource(InputStream in, Charset charset) throws IOException {
        bytes = BoundedInputStream.builder().setInputStream(in).get();
        reader = new InputStreamReader(bytes, charset);
    }

    /** The encoding is told from what has arrived so far, so that a pipe is answered as it is fed. */
    @SuppressWarnings(
            "deprecation") // ICU marks the choice of encodings as internal. Without it, UTF-8 is often missed.
    static TextSource decoding(InputStream stream) throws IOException, BadInput {
        PushbackInputStream in = new PushbackInputStream(stream, MOST_BYTES);
        byte[] sample = new byte[MOST_BYTES];
        sample = Arrays.copyOf(sample, Math.max(0, in.read(sample)));
        in.unread(sample);
        CharsetDetector detector = new CharsetDetector().setText(repeated(sample));
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, ENCODINGS.contains(name));
        }
        CharsetMatch match = detector.detect();
        if (match == null
                || (match.getConfidence() <= NO_EVIDENCE && match.getName().startsWith("UTF-16"))) {
            throw new BadInput(BadInput.NO_LINE, InputProblem.NOT_UNICODE);
        }
        return new TextSource(in, Charset.forName(match.getName()));
    }

    /** ICU is sure of UTF-8 only from four characters past ASCII, and a short game may have one. */
    private static byte[] repeated(byte[] sample) {
        int length = sample.length < SHORT_SAMPLE ? SURE_CHARACTERS * sample.length : sample.length;
        byte[] longer = Arrays.copyOf(sample, length);
        for (int at = sample.length; at < length; at++) {
            longer[at] = sample[at % sample.length];
        }
        return longer;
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
        if (next == '\n') {
            line++;
        } else if (next < ' ' && !Character.isWhitespace(next)) {
            throw new BadInput(line, InputProblem.BINARY);
        }
        return next;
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

    private boolean fill() throws IOException {
        if (mark == NO_MARK) {
            position = 0;
            limit = 0;
        } else if (limit == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * limit);
        }
        int count = reader.read(buffer, limit, buffer.length - limit);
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
