package mastermind.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mastermind.wording.Words;

/** The answer for one position, in both of its forms. Notes go to standard error beside the text form. */
record Answer(String text, Map<String, Object> fields, List<String> notes) {
    static final Answer UNDECIDED = of(Words.text("cli.undecided")).with("verdict", "undecided");
    static final Answer CHEATING = of(Words.text("cli.cheating")).with("verdict", "cheating");

    static Answer of(String text) {
        return new Answer(text, Map.of(), List.of());
    }

    static Answer consistent(String key, String code) {
        return of(code).with("verdict", "consistent").with(key, code);
    }

    /** The value is a string, a number, a boolean, another answer's fields, or a list of these. */
    Answer with(String key, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(fields);
        more.put(key, value);
        return new Answer(text, more, notes);
    }

    Answer followedBy(List<String> lines) {
        return new Answer(
                text + lines.stream().map(line -> System.lineSeparator() + line).collect(Collectors.joining()),
                fields,
                notes);
    }

    Answer noting(String... lines) {
        return new Answer(text, fields, List.of(lines));
    }
}
