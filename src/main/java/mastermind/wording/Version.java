package mastermind.wording;

import java.util.Objects;

/** This class says which release is running. */
public final class Version {
    private Version() {}

    /** Returns the version number from the jar's manifest, or words that say that there is no jar. */
    public static String text() {
        return Objects.requireNonNullElse(
                Version.class.getPackage().getImplementationVersion(), Words.text("version.unpackaged"));
    }
}
