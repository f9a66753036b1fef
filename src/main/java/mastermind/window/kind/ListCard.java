package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.analysis.CodesLeft;
import mastermind.notation.text.ListText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.Score;
import mastermind.session.Entry;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;

/** This card shows which codes of a list are left, and takes a row as one click on a code and one on its score. */
public final class ListCard extends CardWriter {
    private static final int MOST_SHOWN = 60;

    public ListCard(Shared shared) {
        super(shared, "list");
    }

    @Override
    protected void write() {
        List<Code> codes = game.known().oneOf();
        if (codes.isEmpty() || now.entry().purpose() != Entry.Purpose.WHOLE_ROW) {
            return;
        }
        tall = true;
        Optional<Code> chosen = now.entry().draft().code().filter(codes::contains);
        // A short list is shown whole, since a code that is ruled out may have been played all the same.
        List<Code> shown = codes.size() <= MOST_SHOWN
                ? codes
                : findings.codesLeft().map(CodesLeft::first).orElse(List.of());
        body.add(flow(shown.stream()
                .map(code -> new Part.Button("word", ListText.word(code, game.pegSet()), () -> session.use(code))
                        .styled(game.position().allows(code) ? "" : "struck")
                        .tickedIf(chosen.equals(Optional.of(code))))
                .toList()));
        chosen.ifPresentOrElse(this::askForTheScore, () -> say("list.choose"));
    }

    private void askForTheScore(Code code) {
        if (game.rules().feedback() == FeedbackKind.BLACK) {
            say("list.score");
            body.add(flow(IntStream.rangeClosed(0, code.pegs())
                    .mapToObj(right -> new Part.Button(
                            "right",
                            String.valueOf(right),
                            () -> session.submit(
                                    game.with(new Clue(code, game.rules().told(new Score(right, 0)))))))
                    .toList()));
        }
        KnownFacts rest = new KnownFacts(
                game.known().stated(),
                game.known().oneOf().stream()
                        .filter(other -> !other.equals(code))
                        .toList());
        foot.add(link("list.strike", () -> {
                    session.submit(game.withKnown(rest));
                    shared.notices().remark(text("list.struck"));
                })
                .enabledIf(rest.hasList() && rest.leaveASecret(game.rules())));
    }
}
