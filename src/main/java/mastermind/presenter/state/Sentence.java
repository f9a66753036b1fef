package mastermind.presenter.state;

import java.util.List;
import java.util.Optional;

/** Text in which colours are drawn as pegs, and spoken by name. */
public record Sentence(List<Part> parts) {
    /** Some words, perhaps none, and the peg that follows them. */
    public record Part(String text, Optional<Face> peg) {
        public boolean continuesCode() {
            return peg.isPresent() && text.equals(" ");
        }
    }

    public static final Sentence NONE = new Sentence(List.of());

    public Sentence {
        parts = List.copyOf(parts);
    }

    public static Sentence plain(String text) {
        return text.isEmpty() ? NONE : new Sentence(List.of(new Part(text, Optional.empty())));
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public String spoken() {
        StringBuilder spoken = new StringBuilder();
        for (Part part : parts) {
            spoken.append(part.continuesCode() ? ", " : part.text())
                    .append(part.peg().map(Face::name).orElse(""));
        }
        return spoken.toString().replace('\n', ' ');
    }
}
