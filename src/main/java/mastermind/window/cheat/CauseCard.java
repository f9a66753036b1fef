package mastermind.window.cheat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.session.Entry;
import mastermind.session.analysis.Findings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Diagnosis;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.ScoringExample;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.wording.CauseWords;
import mastermind.wording.Listed;
import mastermind.wording.RecordWords;
import mastermind.wording.Words;

/**
 * This card leads with the likeliest cause of a person's wrong rows. It offers a repair in one click, and a row to have
 * scored again.
 */
public final class CauseCard extends CardWriter {
    public static final String ID = "cause";

    private static final int MOST_OTHERS = 3;
    private static final String OTHERS = "slip.others";

    public CauseCard(Shared shared) {
        super(shared, ID);
    }

    @Override
    protected void write() {
        boolean shownWrong = game.knownSecret()
                .filter(secret ->
                        !game.slipsAgainst(secret).isEmpty() || !game.known().areTrueOf(secret))
                .isPresent();
        if (!game.maker().isPerson()
                || game.rows().isEmpty()
                || !(game.knownSecret().isPresent() ? shownWrong : findings.provesCheating())) {
            return;
        }
        // The notes stay in view while one is binding, since that note may be the cause.
        tall = shownWrong || game.known().isEmpty();
        Optional<Diagnosis> diagnosis = findings.diagnosis();
        titled(diagnosis
                .map(found -> new CauseWords(found.ranking(), names).finding())
                .orElse(text("slip.title")));
        diagnosis
                .filter(found -> found.ranking().isLedBy(CauseRanking.Kind.CHANGE))
                .ifPresent(found -> new CauseWords(found.ranking(), names)
                        .evidence(found, game.asScored())
                        .forEach(this::add));
        if (diagnosis.isEmpty() && findings.status() != Findings.Status.DONE) {
            say(findings.status() == Findings.Status.STOPPED ? "hint.stopped" : "hint.waiting");
        } else if (shownWrong) {
            proved(game.knownSecret().orElseThrow(), diagnosis);
        } else {
            diagnosis.ifPresent(this::ranked);
        }
    }

    /**
     * Says what the secret shows, and draws how it scores the first row that was wrong. A changed secret leaves nothing
     * to repair.
     */
    private void proved(Code secret, Optional<Diagnosis> diagnosis) {
        if (diagnosis.flatMap(found -> found.ranking().leadingChange()).isEmpty()) {
            new RecordWords(game, names).against(secret).forEach(this::add);
            diagnosis.ifPresent(found ->
                    new CauseWords(found.ranking(), names).rivals(found).forEach(this::add));
            List<CauseRanking.Repair> repairs = CauseRanking.repairs(game.against(secret), secret);
            game.position()
                    .otherScoringFor(secret)
                    .ifPresent(scoring -> offerRule(scoring, repairs.size() > 1 && !game.isOver()));
            if (!repairs.isEmpty() && game.provedScoring().isEmpty()) {
                offerCorrection(repairs, !game.isOver());
            }
        }
        game.slipsAgainst(secret).stream().findFirst().ifPresent(row -> {
            body.add(new Part.Text(text("cause.diagram", row.value() + 1), "section"));
            body.add(
                    new Part.Scored(ScoringDiagram.of(game, game.row(row).clue().guess(), secret)));
        });
    }

    private void ranked(Diagnosis diagnosis) {
        CauseRanking ranking = diagnosis.ranking();
        CauseWords words = new CauseWords(ranking, names);
        ranking.leadingFix().ifPresent(first -> {
            add(
                    words.fix(first),
                    first.fix() instanceof Scoring && game.playerGuesses() ? text("slip.askHowScored") : "");
            offerRule(first.fix(), true);
        });
        if (ranking.isLedBy(CauseRanking.Kind.SLIP)) {
            CauseRanking.WrongRows first = ranking.slips().get(0);
            spotlight = Spotlight.onClues(game, first.rows());
            offerCorrection(first.repairs(), true);
            words.rivals(diagnosis).forEach(this::add);
        } else if (ranking.leading().isEmpty()) {
            say("cause.mixed");
        }
        if (findings.lies().orElseThrow().blacksAlone()) {
            add(names.reason(Misreading.BLACKS_ALONE));
            offerRule(Misreading.BLACKS_ALONE, false);
        }
        diagnosis.rowToCheck().filter(any -> ranking.leadingFix().isEmpty()).ifPresent(this::askAbout);
        if (ranking.likeliestKind().isPresent()
                && findings.explanation().filter(Explanation::complete).isPresent()) {
            body.add(fold(OTHERS));
            if (navigation.isOpen(OTHERS)) {
                others(ranking, words);
            }
        }
    }

    /** Offers a row to be scored again, and takes either answer. */
    private void askAbout(int clue) {
        RowIndex row = game.clueRows().get(clue);
        Clue said = game.row(row).clue();
        body.add(strong(text(game.playerGuesses() ? "check.ask" : "check.own", names.number(clue))));
        body.add(flow(List.of(
                button("check.same", () -> session.play(game.checked(row, said.feedback()))),
                button(
                        "check.other",
                        () -> session.enter(
                                new Entry(Entry.Purpose.RESCORE, row, Draft.of(said), 0).afterThePegs())))));
    }

    /**
     * Lists the other rules that fit, every repair of a single row, the other sets of rows, and the other changes of
     * the secret.
     */
    private void others(CauseRanking ranking, CauseWords words) {

        int leadingRules = ranking.leadingFix().isPresent() ? 1 : 0;
        ranking.ruleFixes().stream().skip(leadingRules).forEach(fix -> {
            body.add(new Part.Text(words.fix(fix), "section"));
            offerRule(fix.fix(), false);
        });
        ToDoubleFunction<Explanation.Suspect> chance = suspect -> ranking.chanceOfOnly(List.of(suspect.row()));
        findings.explanation().orElseThrow().suspects().stream()
                .sorted(Comparator.comparingDouble(chance).reversed())
                .forEach(suspect -> offerRepairs(suspect, words.chance(chance.applyAsDouble(suspect))));
        ranking.slips().stream()
                .skip(ranking.isLedBy(CauseRanking.Kind.SLIP) ? 1 : 0)
                .filter(cause -> cause.repairs().size() > 1)
                .limit(MOST_OTHERS)
                .forEach(cause -> {
                    body.add(new Part.Text(words.heading(cause), "section"));
                    offerCorrection(cause.repairs(), false);
                });
        ranking.changes().stream()
                .skip(ranking.leadingChange().stream().count())
                .limit(MOST_OTHERS)
                .forEach(change -> body.add(new Part.Text(words.change(change), "section")));
    }

    /** Offers every score that would mend the game if this row alone had it. */
    private void offerRepairs(Explanation.Suspect suspect, String chance) {
        RowIndex row = game.clueRows().get(suspect.row());
        int number = names.number(suspect.row());
        List<Part> buttons = new ArrayList<>();
        for (Feedback truth : suspect.repairs()) {
            buttons.add(button(
                            "slip.changeTo",
                            () -> session.play(corrected(game, suspect.row(), truth)),
                            number,
                            names.feedback(truth))
                    .styled("score")
                    .showing(keys(truth)));
        }
        buttons.add(button("slip.setAside", () -> session.play(game.withSetAside(row, true)), number));
        body.add(new Part.Text(text("slip.suspect", number, chance), "section"));
        body.add(flow(buttons));
    }

    /** Shows what each row was given and what it should have, and offers to change them all in one step. */
    private void offerCorrection(List<CauseRanking.Repair> repairs, boolean leads) {
        List<Part> parts = new ArrayList<>();
        Game mended = game;
        for (CauseRanking.Repair repair : repairs) {
            mended = corrected(mended, repair.row(), repair.truth());
            if (parts.size() < Position.MAX_LIES) {
                parts.add(line(
                        muted(text("row.number", names.number(repair.row()))),
                        keys(game.position().row(repair.row()).feedback()),
                        plain("→"),
                        keys(repair.truth())));
            }
        }
        if (repairs.size() == 1) {
            add(textOf("slip.kind", repairs.get(0).slip()));
        }
        Game next = mended;
        Listed rows = names.rows(repairs.stream().map(CauseRanking.Repair::row).toList());
        parts.add(button("slip.change", () -> session.play(next), rows).styled(leads ? Part.Button.MAIN : ""));
        body.add(flow(parts));
    }

    /** Offers a change of the rules. Another scoring comes with an example that tells it from the one in force. */
    private void offerRule(RuleFix fix, boolean leads) {
        List<Part> parts = new ArrayList<>();
        if (fix instanceof Scoring other && game.rules().scoring() != Scoring.UNKNOWN) {
            parts.add(new Part.Compared(ScoringExample.telling(
                    game.rules().scoring(),
                    other,
                    game.rules(),
                    List.of(text("example.now"), text("example.thatRule")))));
        }
        parts.add(new Part.Button(
                        "fix-" + Words.id((Enum<?>) fix), names.action(fix), () -> session.play(game.fixed(fix)))
                .styled(leads ? Part.Button.MAIN : ""));
        body.add(flow(parts));
    }

    private static Game corrected(Game game, int clue, Feedback truth) {
        RowIndex row = game.clueRows().get(clue);
        return game.corrected(row, new Clue(game.row(row).clue().guess(), truth));
    }
}
