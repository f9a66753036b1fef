package mastermind.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import org.apache.commons.io.output.CloseShieldWriter;
import org.jspecify.annotations.Nullable;

/**
 * This class holds the records that {@code --json} prints. Scripts rely on the names and the order of their components,
 * so those must not change. A component that is null is left out.
 */
final class Json {
    static final String CONSISTENT = "consistent";
    static final String CHEATING = "cheating";

    private Json() {}

    record Verdict(String verdict) {}

    record Hint(
            String verdict,
            String guess,
            String strategy,
            @Nullable Double chance,
            @Nullable Boolean exact) {}

    record Rating(
            String verdict,
            boolean canBeSecret,
            double loss,
            boolean exact,
            @Nullable String better,
            @Nullable Double chance,
            @Nullable Double bestChance) {}

    record Count(
            String count,
            boolean exact,
            @Nullable String low,
            @Nullable String high,
            @Nullable Boolean atLeast) {}

    record Evaluation(
            long games,
            long total,
            int worst,
            List<Long> histogram,
            @Nullable Long won) {}

    record Consistent(
            String verdict,
            String smallest,
            @Nullable List<WrongRow> wrongRows,
            @Nullable String cause,
            @Nullable List<Change> changes) {}

    record Change(int row, double chance, String before, String after) {}

    record Audit(
            String verdict,
            double odds,
            @Nullable Boolean suspicious,
            @Nullable Boolean exact) {}

    record Cheating(
            String verdict,
            int firstImpossibleRow,
            List<Integer> conflict,
            List<Suspect> suspects,
            @Nullable List<WrongRow> wrongRows,
            @Nullable Integer fewestWrongRows,
            @Nullable List<Cause> likeliest,
            @Nullable List<OtherRule> otherRules,
            @Nullable Boolean blacksFit,
            @Nullable String cause,
            @Nullable List<Change> changes,
            @Nullable Boolean complete) {}

    record OtherRule(String scoring, String count, double chance) {}

    record Cause(List<Integer> rows, double chance, List<WrongRow> repairs) {}

    record Codes(List<String> codes, boolean complete) {}

    record Puzzle(
            @Nullable String level,
            List<Row> rows,
            String secret,
            int difficulty,
            @Nullable Integer wrongRow,
            String challenge) {}

    record Row(
            String guess,
            @Nullable Integer black,
            @Nullable Integer white,
            @Nullable String marks) {
        static Row of(String guess, Feedback feedback) {
            Keys keys = Keys.of(feedback);
            return new Row(guess, keys.black(), keys.white(), keys.marks());
        }
    }

    record Steps(
            String verdict,
            boolean complete,
            List<Deduction> steps,
            @Nullable String conclusion) {}

    record Deduction(
            String technique,
            List<Integer> rows,
            List<Fact> given,
            List<Fact> gives,
            @Nullable Boolean contradiction,
            String text) {}

    record Fact(
            @Nullable Integer slot,
            @Nullable String holds,
            @Nullable String lacks,
            @Nullable String colour,
            @Nullable Integer atLeast,
            @Nullable Integer atMost) {}

    record Suspect(int row, List<Keys> repairs) {}

    /** This record holds only the counts that a feedback states, or else its marks. */
    record Keys(
            @Nullable Integer black,
            @Nullable Integer white,
            @Nullable Integer total,
            @Nullable String marks) {
        static Keys of(Feedback feedback) {
            return new Keys(
                    feedback.kind().statesBlacks() && !feedback.isMarks() ? feedback.black() : null,
                    feedback.isWhole() ? feedback.white() : null,
                    feedback.kind() == FeedbackKind.TOTAL ? feedback.total() : null,
                    feedback.isMarks() ? feedback.marks().toString() : null);
        }
    }

    record WrongRow(
            int row,
            @Nullable Integer black,
            @Nullable Integer white,
            @Nullable Integer total,
            @Nullable String marks) {
        static WrongRow of(int clue, Feedback truth) {
            Keys keys = Keys.of(truth);
            return new WrongRow(clue + 1, keys.black(), keys.white(), keys.total(), keys.marks());
        }
    }

    /** Returns a chance or odds with seven significant digits. */
    static double rounded(double value) {
        return new BigDecimal(value, MathContext.DECIMAL32).doubleValue();
    }

    private static final JSON WRITER = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .disable(JSON.Feature.FLUSH_AFTER_WRITE_VALUE)
            .build();

    /** Prints the value on one line. The text is streamed, so a long list is never held as one string. */
    static void print(Record value, PrintWriter out) {
        try {
            WRITER.write(value, CloseShieldWriter.wrap(out));
            out.println();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
