package mastermind.notation;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * This reader decodes a stream in the encoding that ICU detects from its first megabyte. Plain ASCII needs no
 * detection, so it is passed on as it arrives. A pipe of contest positions is therefore answered while it is still
 * being fed.
 */
final class DecodingReader extends Reader {
    /** These are the encodings that are detected. ICU reports Windows-1252 as a variant of ISO-8859-1. */
    private static final Set<String> ENCODINGS = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1");

    /** ICU gives UTF-16 this confidence for any bytes at all, so it is no evidence. */
    private static final int NO_EVIDENCE = 10;

    private static final int CHUNK = 1 << 13;
    private static final int SURE_CHARACTERS = 4;
    private static final int SHORT_SAMPLE = 1 << 16;

    private final InputStream in;
    private final ByteArrayOutputStream sample = new ByteArrayOutputStream();
    private Optional<Reader> decoder = Optional.empty();

    DecodingReader(InputStream in) {
        this.in = in;
    }

    /** Reads characters, and throws {@link CharacterCodingException} if the encoding cannot be detected. */
    @Override
    public int read(char[] into, int from, int most) throws IOException {
        if (decoder.isEmpty()) {
            byte[] bytes = new byte[Math.min(most, CHUNK)];
            int count = in.read(bytes);
            if (count > 0 && sample.size() < TextSource.MOST_BYTES) {
                sample.write(bytes, 0, count);
            }
            int plain = 0;
            while (plain < count && bytes[plain] > 0) {
                into[from + plain] = (char) bytes[plain];
                plain++;
            }
            if (plain >= count) {
                return count;
            }
            ByteArrayOutputStream held = new ByteArrayOutputStream();
            byte[] more = in.readNBytes(Math.max(0, TextSource.MOST_BYTES - sample.size()));
            held.write(bytes, 0, count);
            held.write(more);
            sample.write(more);
            decoder = Optional.of(new InputStreamReader(
                    new SequenceInputStream(new ByteArrayInputStream(held.toByteArray()), in),
                    encoding(sample.toByteArray())));
        }
        return decoder.get().read(into, from, most);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    @SuppressWarnings(
            "deprecation") // ICU marks the choice of encodings as internal. Without it, UTF-8 is often missed.
    private static Charset encoding(byte[] sample) throws CharacterCodingException {
        CharsetDetector detector = new CharsetDetector().setText(repeated(sample));
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, ENCODINGS.contains(name));
        }
        CharsetMatch match = detector.detect();
        if (match == null
                || (match.getConfidence() <= NO_EVIDENCE && match.getName().startsWith("UTF-16"))) {
            throw new CharacterCodingException();
        }
        return Charset.forName(match.getName());
    }

    /**
     * Returns a short sample repeated four times, and a long one unchanged. ICU is sure of UTF-8 only after four
     * characters beyond ASCII, and a short game may have just one.
     */
    private static byte[] repeated(byte[] sample) {
        int length = sample.length < SHORT_SAMPLE ? SURE_CHARACTERS * sample.length : sample.length;
        byte[] longer = Arrays.copyOf(sample, length);
        for (int at = sample.length; at < length; at++) {
            longer[at] = sample[at % sample.length];
        }
        return longer;
    }
}
