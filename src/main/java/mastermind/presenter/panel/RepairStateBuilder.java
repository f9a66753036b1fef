package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.SlipRanking;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** Draws up the repairs from the session and the findings. What a secret proves comes before any chance. */
final class RepairStateBuilder {
    private final SessionState now;
    private final Findings findings;
    private final Game game;
    private final Palette palette;
    private final Names names;
    private final boolean editable;

    RepairStateBuilder(SessionState now, Findings findings) {
        this.now = now;
        this.findings = findings;
        game = now.game();
        palette = Palette.of(game);
        names = Names.onScreen(game);
        editable = game.maker().isPerson();
    }

    RepairState state() {
        Optional<Code> secret = game.knownSecret().filter(this::isWorthChecking);
        if (secret.isPresent()) {
            return proved(secret.get());
        }
        if (!now.showsProof(findings) || game.isOver()) {
            return RepairState.NONE;
        }
        return findings.ranking().map(this::ranked).orElseGet(this::unranked);
    }

    private boolean isWorthChecking(Code secret) {
        return !game.rows().isEmpty()
                && !game.asksForTheLie()
                && (game.maker().lies() > 0
                        || (editable && game.maker().secret().isPresent())
                        || !game.position().allows(secret));
    }

    private RepairState proved(Code secret) {
        List<SlipRanking.Repair> repairs = SlipRanking.repairs(game.position(), secret);
        List<String> account = new ArrayList<>(new RecordWords(game, names).against(secret));
        if (repairs.size() == 1) {
            account.add(2, names.words().textOf("slip.kind", repairs.get(0).slip()));
        }
        return new RepairState(
                Words.text("panel.revealed"),
                sentences(account),
                Optional.of(correction("", repairs)).filter(lead -> !repairs.isEmpty()),
                "",
                RepairState.Others.NONE,
                editable,
                Spotlight.NONE);
    }

    private RepairState ranked(SlipRanking ranking) {
        SlipWords words = new SlipWords(ranking, names);
        List<RepairState.Remedy> fixes = ranking.ruleFixes().stream()
                .filter(fix -> editable)
                .map(fix -> fix(fix.fix(), Words.text("slip.chance", words.chance(fix.chance()))))
                .toList();
        // One row's repairs are all listed with the suspects.
        List<RepairState.Remedy> sets = ranking.causes().stream()
                .filter(cause -> cause.repairs().size() > 1)
                .limit(SlipWords.MOST_CAUSES)
                .map(cause -> correction(words.heading(cause), cause.repairs()))
                .toList();
        if (editable && ranking.leadingFix().isPresent()) {
            return rulesFirst(fixes, sets, suspects(words), Words.text("slip.model"));
        }
        SlipRanking.Cause first = ranking.causes().get(0);
        int size = first.repairs().size();
        List<String> account = new ArrayList<>(first.repairs().stream()
                .map(repair -> Words.text(
                        "slip.likely",
                        size,
                        names.number(repair.row()),
                        names.words().textOf("slip.kind", repair.slip())))
                .toList());
        if (size > 1 && ranking.causes().size() > 1) {
            account.add(0, Words.text("slip.likeliestSet", size, words.chance(first.chance())));
        }
        return new RepairState(
                Words.of("slip.title", game.mode(), names.rows(first.rows())),
                sentences(account),
                Optional.of(correction("", first.repairs())),
                Words.text("slip.model"),
                others(
                        Stream.concat(sets.stream().skip(size > 1 ? 1 : 0), fixes.stream())
                                .toList(),
                        suspects(words),
                        size == 1 ? 1 : 0),
                editable,
                Spotlight.onClues(game, first.rows()));
    }

    /** The rows are still being ranked, or too many are wrong for that. */
    private RepairState unranked() {
        if (findings.lies().isEmpty()) {
            String waiting = Words.text(
                    findings.progress() == Findings.Progress.WORKING
                            ? "panel.seekingRepairs"
                            : "verdict.undecidedDetail");
            return remark(waiting);
        }
        List<RepairState.Remedy> fixes = findings.explanation().stream()
                .flatMap(found -> found.ruleFixes().stream())
                .filter(fix -> editable)
                .map(fix -> fix(fix, ""))
                .toList();
        return fixes.isEmpty()
                ? remark(Words.text("slip.startWithProof"))
                : rulesFirst(fixes, List.of(), List.of(), "");
    }

    private RepairState remark(String text) {
        return new RepairState(
                Words.text("panel.repairs"),
                sentences(List.of(text)),
                Optional.empty(),
                "",
                RepairState.Others.NONE,
                editable,
                Spotlight.NONE);
    }

    private RepairState rulesFirst(
            List<RepairState.Remedy> fixes,
            List<RepairState.Remedy> sets,
            List<RepairState.Suspect> suspects,
            String caveat) {
        return new RepairState(
                Words.text("slip.rulesFirst"),
                sentences(List.of(fixes.get(0).heading())),
                Optional.of(fixes.get(0)),
                caveat,
                others(Stream.concat(fixes.stream().skip(1), sets.stream()).toList(), suspects, 0),
                editable,
                Spotlight.NONE);
    }

    private List<RepairState.Suspect> suspects(SlipWords words) {
        ToDoubleFunction<Explanation.Suspect> chance =
                suspect -> words.ranking().chanceOfOnly(List.of(suspect.row()));
        return findings.explanation().stream()
                .flatMap(found -> found.suspects().stream())
                .sorted(Comparator.comparingDouble(chance).reversed())
                .map(suspect -> new RepairState.Suspect(
                        game.clueRows().get(suspect.row()),
                        Words.text(
                                "panel.suspect",
                                names.number(suspect.row()),
                                words.chance(chance.applyAsDouble(suspect))),
                        suspect.repairs()))
                .toList();
    }

    /** {@code leading} is how many of the suspects' repairs already stand above. */
    private RepairState.Others others(
            List<RepairState.Remedy> remedies, List<RepairState.Suspect> suspects, int leading) {
        int count = remedies.size()
                + suspects.stream()
                        .mapToInt(suspect -> suspect.repairs().size())
                        .sum()
                - leading;
        boolean complete = findings.explanation().filter(Explanation::complete).isPresent();
        return complete && (count > 0 || (editable && leading > 0))
                ? new RepairState.Others(Words.text("slip.others", count), remedies, suspects)
                : RepairState.Others.NONE;
    }

    private RepairState.Remedy correction(String heading, List<SlipRanking.Repair> repairs) {
        List<RepairState.Change> changes = repairs.stream()
                .map(repair -> new RepairState.Change(
                        game.clueRows().get(repair.row()),
                        game.position().row(repair.row()).feedback(),
                        repair.truth()))
                .toList();
        return new RepairState.Remedy(
                heading,
                changes,
                Optional.empty(),
                changes.size() > Position.MAX_LIES
                        ? Words.text("slip.correctAll")
                        : Words.text(
                                "slip.correct",
                                Names.boardRows(changes.stream()
                                        .map(RepairState.Change::row)
                                        .toList())));
    }

    private RepairState.Remedy fix(RuleFix fix, String chance) {
        return new RepairState.Remedy(
                Words.sentences(names.words().textOf("fix.reason", fix), chance),
                List.of(),
                Optional.of(fix),
                Choice.of(fix, palette).label());
    }

    private List<Sentence> sentences(List<String> lines) {
        return lines.stream().map(palette::sentence).toList();
    }
}
