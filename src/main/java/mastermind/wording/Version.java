package mastermind.wording;

import java.util.Objects;

/** Which release this is. */
public final class Version {
    private Version() {}

    /** The number in the jar's manifest, or words that say that there is no jar. */
    public static String text() {
        return Objects.requireNonNullElse(
                Version.class.getPackage().getImplementationVersion(), Words.text("version.unpackaged"));
    }
}
