package mastermind.wording;

import java.nio.file.AccessDeniedException;
import mastermind.notation.BadInput;
import mastermind.notation.Expected;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import mastermind.notation.Note;

/** What a reader found wrong with a text, or assumed about it. */
public final class InputWords {
    private InputWords() {}

    public static String error(BadInput bad) {
        Object[] details = bad.details().stream().map(detail -> detail instanceof Expected expected ? Words.of("expected", expected) : detail).toArray();
        String cause = Words.of("problem", bad.problem(), details);
        return bad.line() == BadInput.NO_LINE ? cause : Words.text("input.atLine", bad.line(), cause);
    }

    public static String note(Note note) {
        return Words.of("note", note.kind(), note.detail(), note.detail().chars().filter(character -> character == ' ').count() + 1);
    }

    public static String cannotRead(String file, IOException failure) {
        String reason = failure.getMessage() == null ? failure.toString() : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = Words.text("input.noSuchFile");
        } else if (failure instanceof AccessDeniedException) {
            reason = Words.text("input.denied");
        }
        return Words.text("input.cannotRead", file, reason);
    }
}
