package mastermind.window.frame;

import java.util.List;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;

/** This card holds the problems that the player has not dismissed. It stands above the board, and covers nothing. */
final class ProblemsCard extends CardWriter {
    ProblemsCard(Shared shared) {
        super(shared, "problems");
    }

    @Override
    protected void write() {
        List<String> problems = shared.notices().problems.get();
        tone = Tone.WARNING;
        if (!problems.isEmpty()) {
            body.add(line(
                    new Part.Group(
                            Part.Group.Layout.COLUMN,
                            "gap",
                            problems.stream().map(CardWriter::plain).toList()),
                    button("notice.dismiss", shared.notices()::dismiss)));
        }
    }
}
