package mastermind.store;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file format converts between a value and the text of one kind of stored file. */
interface FileFormat<T> {
    /** This is thrown for text that is not in this format, or is in a newer version of it than this release knows. */
    final class BadFile extends Exception {
        final boolean newer;

        BadFile(boolean newer) {
            this.newer = newer;
        }
    }

    String write(T value);

    /**
     * Reads a value from the text. If one entry cannot be read and the rest has a meaning without it, that entry is
     * left out and {@code onBadEntry} is run.
     */
    T read(String text, Runnable onBadEntry) throws BadFile;

    /**
     * Returns the text after its first line, which must have the form {@code name: version}. A version that is newer
     * than the given one is refused.
     */
    static String body(String text, String name, int version) throws BadFile {
        Matcher first = Pattern.compile(name + ": ([1-9]\\d{0,8})\\R").matcher(text);
        if (!first.lookingAt()) {
            throw new BadFile(false);
        }
        if (Integer.parseInt(first.group(1)) > version) {
            throw new BadFile(true);
        }
        return text.substring(first.end());
    }
}
