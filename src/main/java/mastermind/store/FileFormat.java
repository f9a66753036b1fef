package mastermind.store;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text form of one kind of stored file. */
interface FileFormat<T> {
    /** Text that is not this format, or is a version of it that this release does not know. */
    final class BadFile extends Exception {
        final boolean newer;

        BadFile(boolean newer) {
            this.newer = newer;
        }
    }

    String write(T value);

    /** An entry that cannot be read is left out, if the rest has a meaning without it, and {@code onBadEntry} hears of it. */
    T read(String text, Runnable onBadEntry) throws BadFile;

    /** The text after a first line of the form {@code name: version}. */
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
