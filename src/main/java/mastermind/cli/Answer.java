package mastermind.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mastermind.wording.Words;

/**
 * This record holds the answer for one position, both as text and as JSON.
 *
 * @param notes the lines that go to standard error beside the text
 * @param later further lines, which take long and so are worked out after the first ones have been printed
 */
record Answer(List<String> lines, Record json, List<String> notes, Optional<Supplier<List<String>>> later) {
    static final Answer UNDECIDED = new Answer(Words.text("cli.undecided"), new Json.Verdict("undecided"));
    static final Answer CHEATING = new Answer(Words.text("cli.cheating"), new Json.Verdict(Json.CHEATING));

    Answer(String line, Record json) {
        this(List.of(line), json);
    }

    Answer(List<String> lines, Record json) {
        this(lines, json, List.of(), Optional.empty());
    }

    boolean saysCheating() {
        return !lines.isEmpty() && lines.get(0).equals(CHEATING.lines.get(0));
    }

    Answer followedBy(Supplier<List<String>> more) {
        return new Answer(lines, json, notes, Optional.of(more));
    }

    Answer under(String heading) {
        return new Answer(Stream.concat(Stream.of(heading), lines.stream()).toList(), json, notes, later);
    }

    Answer noting(String... told) {
        return new Answer(
                lines, json, Stream.of(told).filter(note -> !note.isEmpty()).toList(), later);
    }
}
