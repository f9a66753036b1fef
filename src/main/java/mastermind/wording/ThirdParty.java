package mastermind.wording;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** This class reads the notices that the libraries and the typeface require. */
public final class ThirdParty {
    private ThirdParty() {}

    public static String notices() {
        try {
            return IOUtils.resourceToString("/META-INF/THIRD-PARTY-NOTICES.txt", StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
