package mastermind.window.advice;

import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.solver.count.Count;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.CauseWords;
import mastermind.wording.CountWords;
import mastermind.wording.Words;

/**
 * This card lists the codes that fit, or the likeliest ones where a row may be wrong. A click puts one in the entry
 * row.
 */
public final class CodesCard extends CardWriter {
    private static final String ID = "codes";

    public CodesCard(Shared shared) {
        super(shared, ID);
    }

    /** Returns the button that says how many codes fit, and opens or shuts this card. */
    public static Part.Button opener(Shared shared, Count count) {
        String label = shared.analysis().findings().provesCheating()
                ? Words.text("codes.likeliest")
                : CountWords.heading(count);
        return new Part.Button(ID, label, () -> shared.navigation().toggle(ID));
    }

    @Override
    protected void write() {
        if (!navigation.isOpen(ID) || !now.showsSolver(findings)) {
            return;
        }
        tall = true;
        title(findings.lies().isPresent() ? "codes.likeliest" : "codes.title");
        closedBy(() -> navigation.toggle(ID));
        findings.count()
                .filter(count -> !findings.provesCheating())
                .ifPresent(count -> add(CountWords.sentence(count, findings.liesAllowed())));
        findings.codesLeft().ifPresent(left -> {
            add(left.areAllListed() ? "" : text("codes.cut"));
            body.add(flow(left.first().stream().map(this::code).toList()));
        });
        findings.lies()
                .ifPresent(found -> body.add(table(
                        3,
                        found.likeliest().stream()
                                .flatMap(likely -> Stream.of(
                                        code(likely.getKey()),
                                        new Part.Bar(likely.getValue()),
                                        plain(CauseWords.percent(likely.getValue()))))
                                .toList())));
    }

    private Part code(Code code) {
        return new Part.Button("code", names.code(code), () -> {
                    navigation.toggle(ID);
                    session.use(code);
                })
                .styled("code");
    }
}
