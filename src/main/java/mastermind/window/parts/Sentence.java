package mastermind.window.parts;

import java.util.List;
import java.util.Optional;
import mastermind.wording.Words;

/** A sentence is text in which colours are drawn as pegs, and spoken by name. */
public record Sentence(List<Piece> parts) {
    /** A piece holds some words, which may be none, and the peg that follows them. */
    public record Piece(String text, Optional<Face> peg) {
        public boolean continuesCode() {
            return peg.isPresent() && text.equals(" ");
        }
    }

    public Sentence {
        parts = List.copyOf(parts);
    }

    public boolean hasPegs() {
        return parts.stream().anyMatch(part -> part.peg().isPresent());
    }

    public String spoken() {
        StringBuilder spoken = new StringBuilder();
        for (Piece part : parts) {
            spoken.append(part.continuesCode() ? Words.text("gap.items") : part.text())
                    .append(part.peg().map(Face::name).orElse(""));
        }
        return spoken.toString().replace('\n', ' ');
    }
}
