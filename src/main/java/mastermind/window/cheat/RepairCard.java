package mastermind.window.cheat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.session.analysis.Findings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.SlipRanking;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringExample;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.wording.Listed;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/**
 * This card says where to look for a person's slip, with a repair in one click. What a known secret proves comes before
 * any chance.
 */
public final class RepairCard extends CardWriter {
    public static final String ID = "repair";

    /** Another rule is named beside the likeliest slip, if it is at least this share as likely. */
    private static final double CLOSE_RIVAL = 0.5;

    private static final String OTHERS = "slip.others";

    public RepairCard(Shared shared) {
        super(shared, ID);
    }

    @Override
    protected void write() {
        if (!game.maker().isPerson() || game.rows().isEmpty()) {
            return;
        }
        if (game.knownSecret().isPresent()) {
            proved(game.knownSecret().get());
        } else if (findings.provesCheating()) {
            // The notes stay in view while one is binding, since that note may be the cause.
            tall = game.known().isEmpty();
            findings.ranking().ifPresentOrElse(this::ranked, () -> {
                title("slip.title");
                say(findings.status() == Findings.Status.STOPPED ? "hint.stopped" : "hint.waiting");
            });
        }
    }

    private void proved(Code secret) {
        if (game.slipsAgainst(secret).isEmpty() && game.known().areTrueOf(secret)) {
            return;
        }
        title("slip.revealed");
        tall = true;
        new RecordWords(game, names).against(secret).forEach(this::add);
        List<SlipRanking.Repair> repairs = SlipRanking.repairs(game.against(secret), secret);
        Optional<Scoring> other = game.position().otherScoringFor(secret);
        other.ifPresent(scoring -> offerRule(scoring, repairs.size() > 1));
        if (!repairs.isEmpty() && game.provedScoring().isEmpty()) {
            offerCorrection(repairs, !game.isOver());
        }
    }

    private void ranked(SlipRanking ranking) {
        SlipWords words = new SlipWords(ranking, names);
        boolean blacksAlone = findings.lies().orElseThrow().blacksAlone();
        if (ranking.leadingFix().isPresent()) {
            RuleFix fix = ranking.leadingFix().get().fix();
            title("slip.rulesFirst");
            add(
                    words.fix(ranking.leadingFix().get()),
                    fix instanceof Scoring && game.playerGuesses() ? text("slip.askHowScored") : "");
            offerRule(fix, true);
        } else if (ranking.causes().isEmpty()) {
            title("slip.title");
            add(SlipWords.fewest(ranking.fewest()), text("slip.startWithProof"));
        } else {
            SlipRanking.Cause first = ranking.causes().get(0);
            title(game.playerGuesses() ? "slip.askAbout" : "slip.checkOwn", names.rows(first.rows()));
            spotlight = Spotlight.onClues(game, first.rows());
            offerCorrection(first.repairs(), true);
            ranking.ruleFixes().stream()
                    .limit(1)
                    .filter(fix -> fix.chance() > first.chance() * CLOSE_RIVAL)
                    .forEach(fix -> add(text("slip.closeRival"), names.reason(fix.fix())));
        }
        if (blacksAlone) {
            add(names.reason(Misreading.BLACKS_ALONE));
            offerRule(Misreading.BLACKS_ALONE, ranking.causes().isEmpty());
        }
        if (!ranking.causes().isEmpty()
                && findings.explanation().filter(Explanation::complete).isPresent()) {
            body.add(fold(OTHERS));
            if (navigation.isOpen(OTHERS)) {
                others(ranking, words);
            }
        }
    }

    /** Lists the other rules that fit, then every repair of a single row, and then the other sets of rows. */
    private void others(SlipRanking ranking, SlipWords words) {
        int leadingRules = ranking.leadingFix().isPresent() ? 1 : 0;
        ranking.ruleFixes().stream().skip(leadingRules).forEach(fix -> {
            body.add(new Part.Text(words.fix(fix), "section"));
            offerRule(fix.fix(), false);
        });
        ToDoubleFunction<Explanation.Suspect> chance = suspect -> ranking.chanceOfOnly(List.of(suspect.row()));
        findings.explanation().orElseThrow().suspects().stream()
                .sorted(Comparator.comparingDouble(chance).reversed())
                .forEach(suspect -> offerRepairs(suspect, words.chance(chance.applyAsDouble(suspect))));
        ranking.causes().stream()
                .skip(1 - leadingRules)
                .filter(cause -> cause.repairs().size() > 1)
                .limit(SlipWords.MOST_CAUSES)
                .forEach(cause -> {
                    body.add(new Part.Text(words.heading(cause), "section"));
                    offerCorrection(cause.repairs(), false);
                });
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
    private void offerCorrection(List<SlipRanking.Repair> repairs, boolean leads) {
        List<Part> parts = new ArrayList<>();
        Game mended = game;
        for (SlipRanking.Repair repair : repairs) {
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
            add(
                    game.knownSecret().isEmpty() ? text("slip.likely") : "",
                    textOf("slip.kind", repairs.get(0).slip()));
        }
        Game next = mended;
        Listed rows = names.rows(repairs.stream().map(SlipRanking.Repair::row).toList());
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
