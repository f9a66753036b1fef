package mastermind.cli;

import java.util.List;
import java.util.stream.Collectors;
import mastermind.wording.Words;

/** The answer for one position, in both of its forms. Notes go to standard error beside the text form. */
record Answer(String text, JsonObject json, List<String> notes) {
    static final Answer UNDECIDED = of(Words.text("cli.undecided")).with("verdict", "undecided");
    static final Answer CHEATING = of(Words.text("cli.cheating")).with("verdict", "cheating");

    static Answer of(String text) {
        return new Answer(text, JsonObject.EMPTY, List.of());
    }

    static Answer consistent(String key, String code) {
        return of(code).with("verdict", "consistent").with(key, code);
    }

    Answer with(String key, Object value) {
        return new Answer(text, json.with(key, value), notes);
    }

    Answer followedBy(List<String> lines) {
        return new Answer(
                text + lines.stream().map(line -> System.lineSeparator() + line).collect(Collectors.joining()),
                json,
                notes);
    }

    Answer noting(String... lines) {
        return new Answer(text, json, List.of(lines));
    }
}
