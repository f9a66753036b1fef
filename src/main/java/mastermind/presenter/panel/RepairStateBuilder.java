package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Code;
import mastermind.rules.Misreading;
import mastermind.rules.Scoring;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.analysis.LieFindings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.SlipRanking;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** Draws up the repairs from the session and the findings. What a secret proves comes before any chance. */
final class RepairStateBuilder {
    /** Another rule is named beside the likeliest slip, if it is at least this share as likely. */
    private static final double CLOSE_RIVAL = 0.5;

    private final SessionState now;
    private final Findings findings;
    private final Game game;
    private final Palette palette;
    private final Names names;
    private final boolean editable;
    private final Remedies remedies;

    RepairStateBuilder(SessionState now, Findings findings) {
        this.now = now;
        this.findings = findings;
        game = now.game();
        palette = Palette.of(game);
        names = Names.onScreen(game);
        editable = game.maker().isPerson();
        remedies = new Remedies(game, names);
    }

    RepairState state() {
        Optional<Code> secret = game.knownSecret().filter(this::isWorthChecking);
        if (secret.isPresent()) {
            return proved(secret.get());
        }
        if (!now.showsProof(findings) || (game.isOver() && !game.isOpenToRepair())) {
            return RepairState.NONE;
        }
        return findings.ranking()
                .map(this::ranked)
                .orElseGet(() -> remark(Words.text(
                        findings.progress() == Findings.Progress.WORKING
                                ? "panel.seekingRepairs"
                                : "verdict.undecidedDetail")));
    }

    private boolean isWorthChecking(Code secret) {
        return !game.rows().isEmpty()
                && !game.asksForTheLie()
                && (game.maker().lies() > 0
                        || (editable && game.maker().secret().isPresent())
                        || game.showsWrongRows(secret));
    }

    private RepairState proved(Code secret) {
        List<SlipRanking.Repair> repairs = SlipRanking.repairs(game.against(secret), secret);
        List<String> account = new ArrayList<>(new RecordWords(game, names).against(secret));
        if (repairs.size() == 1) {
            account.add(2, names.words().textOf("slip.kind", repairs.get(0).slip()));
        }
        List<RepairState.Remedy> ways = new ArrayList<>();
        if (!repairs.isEmpty()) {
            ways.add(remedies.correction(Words.text("slip.asSlips", repairs.size()), repairs));
        }
        game.position()
                .otherScoringFor(secret)
                .filter(other -> editable)
                .ifPresent(other -> ways.add(repairs.size() > 1 ? 0 : 1, remedies.fix(other, "")));
        return new RepairState(
                Words.text("panel.revealed"),
                sentences(account),
                ways.stream().findFirst(),
                Optional.empty(),
                "",
                ways.size() > 1
                        ? new RepairState.Others(Words.text("slip.otherCauses", 1), ways.subList(1, 2), List.of())
                        : RepairState.Others.NONE,
                editable,
                Spotlight.NONE);
    }

    private RepairState ranked(SlipRanking ranking) {
        SlipWords words = new SlipWords(ranking, names);
        List<RepairState.Remedy> fixes = ranking.ruleFixes().stream()
                .map(fix -> remedies.fix(fix.fix(), Words.text("slip.chance", words.chance(fix.chance()))))
                .toList();
        // One row's repairs are all listed with the suspects.
        List<RepairState.Remedy> sets = ranking.causes().stream()
                .filter(cause -> cause.repairs().size() > 1)
                .limit(SlipWords.MOST_CAUSES)
                .map(cause -> remedies.correction(words.heading(cause), cause.repairs()))
                .toList();
        if (ranking.leadingFix().isPresent()) {
            return rulesFirst(
                    ranking.leadingFix().get(),
                    fixes.get(0),
                    words,
                    Stream.concat(fixes.stream().skip(1), sets.stream()).toList());
        }
        Optional<RepairState.Remedy> blacks = findings.lies()
                .filter(LieFindings::blacksAlone)
                .map(found -> remedies.fix(Misreading.BLACKS_ALONE, ""));
        if (ranking.causes().isEmpty()) {
            return blacks.map(lead -> new RepairState(
                            names.words().text("slip.blacksFirst"),
                            sentences(List.of(lead.heading())),
                            blacks,
                            Optional.empty(),
                            Words.text("slip.startWithProof"),
                            RepairState.Others.NONE,
                            editable,
                            Spotlight.NONE))
                    .orElse(remark(Words.text("slip.startWithProof")));
        }
        SlipRanking.Cause first = ranking.causes().get(0);
        int size = first.repairs().size();
        return new RepairState(
                Words.of("slip.title", game.mode(), names.rows(first.rows())),
                sentences(account(ranking, words)),
                Optional.of(remedies.correction("", first.repairs())),
                blacks,
                Words.text("slip.model"),
                others(
                        Stream.concat(fixes.stream(), sets.stream().skip(size > 1 ? 1 : 0))
                                .toList(),
                        suspects(words),
                        size == 1 ? 1 : 0),
                editable,
                Spotlight.onClues(game, first.rows()));
    }

    /** What the likeliest cause says of each of its rows, and a rule that comes close to it. */
    private List<String> account(SlipRanking ranking, SlipWords words) {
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
        ranking.ruleFixes().stream()
                .limit(1)
                .filter(fix -> fix.chance() > first.chance() * CLOSE_RIVAL)
                .forEach(fix -> account.add(
                        Words.text("slip.closeRival", names.fixes().name(fix.fix()), words.chance(fix.chance()))));
        return account;
    }

    private RepairState remark(String text) {
        return new RepairState(
                Words.text("panel.repairs"),
                sentences(List.of(text)),
                Optional.empty(),
                Optional.empty(),
                "",
                RepairState.Others.NONE,
                editable,
                Spotlight.NONE);
    }

    /** Another scoring comes with a question that tells it from the one in force, or in Make a code with the lesson. */
    private RepairState rulesFirst(
            SlipRanking.Fix fix, RepairState.Remedy lead, SlipWords words, List<RepairState.Remedy> rest) {
        String title = fix.fix() instanceof Scoring scoring
                ? Words.text("slip.scoringFirst", names.fixes().habit(scoring))
                : Words.text("slip.rulesFirst");
        String account = lead.example().isEmpty()
                ? lead.heading()
                : Words.text(
                        game.playerGuesses() ? "slip.askHowScored" : "slip.howYouScore",
                        fix.count().value());
        String chance = lead.example().isEmpty() ? "" : Words.text("slip.chance", words.chance(fix.chance()));
        return new RepairState(
                title,
                sentences(List.of(account)),
                Optional.of(lead),
                Optional.empty(),
                Words.sentences(chance, Words.text("slip.model")),
                others(rest, suspects(words), 0),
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
    private RepairState.Others others(List<RepairState.Remedy> ways, List<RepairState.Suspect> suspects, int leading) {
        int count = ways.size()
                + suspects.stream()
                        .mapToInt(suspect -> suspect.repairs().size())
                        .sum()
                - leading;
        boolean complete = findings.explanation().filter(Explanation::complete).isPresent();
        return complete && (count > 0 || (editable && leading > 0))
                ? new RepairState.Others(
                        Words.text(
                                ways.stream().anyMatch(way -> way.fix().isPresent())
                                                || findings.ranking()
                                                        .flatMap(SlipRanking::leadingFix)
                                                        .isPresent()
                                        ? "slip.otherCauses"
                                        : "slip.others",
                                count),
                        ways,
                        suspects)
                : RepairState.Others.NONE;
    }

    private List<Sentence> sentences(List<String> lines) {
        return lines.stream().map(palette::sentence).toList();
    }
}
