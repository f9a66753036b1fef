package mastermind.cli;

import java.util.List;
import java.util.stream.Stream;
import mastermind.wording.Words;

/** The answer for one position, in both of its forms. Notes go to standard error beside the text form. */
record Answer(List<String> lines, Record json, List<String> notes) {
    static final Answer UNDECIDED = new Answer(Words.text("cli.undecided"), new Json.Verdict("undecided"));
    static final Answer CHEATING = new Answer(Words.text("cli.cheating"), new Json.Verdict(Json.CHEATING));

    Answer(String line, Record json) {
        this(List.of(line), json, List.of());
    }

    Answer followedBy(List<String> more) {
        return new Answer(Stream.concat(lines.stream(), more.stream()).toList(), json, notes);
    }

    Answer noting(String... told) {
        return new Answer(lines, json, List.of(told));
    }
}
