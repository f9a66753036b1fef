package mastermind.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import mastermind.rules.Score;
import org.jspecify.annotations.Nullable;

/** What {@code --json} prints. The names and the order of the components are released, and an absent one is left out. */
final class Json {
    static final String CONSISTENT = "consistent";
    static final String CHEATING = "cheating";

    record Verdict(String verdict) {}

    record Hint(String verdict, String guess, String strategy) {}

    record Count(
            String count,
            boolean exact,
            @Nullable String low,
            @Nullable String high) {}

    record Evaluation(long games, long total, int worst, List<Long> histogram) {}

    record Consistent(
            String verdict, String smallest, @Nullable List<WrongRow> wrongRows) {}

    record Cheating(
            String verdict,
            int firstImpossibleRow,
            List<Integer> conflict,
            List<Suspect> suspects,
            @Nullable List<WrongRow> wrongRows) {}

    record Suspect(int row, List<Score> repairs) {}

    record WrongRow(int row, int black, int white) {}

    private static final JSON WRITER = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private Json() {}

    static String line(Record value) {
        try {
            return WRITER.asString(value);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
