package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Ladder;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Reasoning;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.StepWords;
import mastermind.wording.Words;

/** Lays out a proof, or any other chain of steps, and copies all that is known of a contradiction. */
public final class ExplanationPresenter {
    /** Empty unless it was asked for. */
    public final Watched<Optional<ExplanationState>> state;

    /** False while a contradiction is still being worked out. */
    public final Watched<Boolean> copyable;

    private final Variable<Integer> pointed = new Variable<>(0);

    private final Session session;
    private final BackgroundAnalysis analysis;
    private final Notices notices;
    private final Consumer<String> clipboard;

    public ExplanationPresenter(
            Session session, BackgroundAnalysis analysis, Notices notices, Consumer<String> clipboard) {
        this.session = session;
        this.analysis = analysis;
        this.notices = notices;
        this.clipboard = clipboard;
        Watched<Optional<ExplanationState>> steps = analysis.derive(ExplanationPresenter::view);
        copyable = analysis.derive((now, findings) -> !findings.provesCheating()
                || findings.explanation().filter(Explanation::complete).isPresent());
        steps.onChange(() -> pointed.set(0));
        state = steps.combine(pointed, (shown, line) -> shown.map(all -> all.pointingAt(line)));
    }

    public void pointAt(int line) {
        pointed.set(line);
    }

    public void copy() {
        Game game = session.game();
        ExplanationWords words = new ExplanationWords(game.position(), Names.of(game));
        List<String> lines = new ArrayList<>(List.of(Palette.of(game).words().board(game.rules(), false)));
        lines.addAll(words.rows());
        lines.add("");
        analysis.findings()
                .explanation()
                .filter(Explanation::complete)
                .ifPresent(found -> lines.addAll(
                        game.knownSecret().isPresent()
                                ? List.of(words.cannotAllBeRight(found.conflict()))
                                : Stream.concat(words.outline(found).stream(), words.remedies(found).stream())
                                        .toList()));
        analysis.findings().proof().map(words::proof).ifPresent(lines::addAll);
        RecordWords record = new RecordWords(game, Names.of(game));
        analysis.findings()
                .ranking()
                .filter(ranking -> game.knownSecret().isEmpty())
                .ifPresent(ranking -> lines.addAll(new SlipWords(ranking, Names.of(game)).all()));
        lines.addAll(game.knownSecret().map(record::against).orElseGet(record::corrections));
        clipboard.accept(String.join("\n", lines) + "\n");
        notices.remark(Words.text("notice.explanationCopied"));
    }

    private static Optional<ExplanationState> view(SessionState now, Findings findings) {
        if (now.ladder().rung() != Ladder.Rung.ALL_STEPS) {
            return Optional.empty();
        }
        Game game = now.game();
        if (!findings.provesCheating()) {
            return Optional.of(new ExplanationState(
                    Words.text("panel.steps"),
                    findings.reasoning().stream()
                            .flatMap(steps -> lines(steps, game))
                            .toList(),
                    false,
                    Spotlight.NONE));
        }
        ExplanationWords words = new ExplanationWords(game.position(), Names.onScreen(game));
        List<ExplanationState.Line> lines = new ArrayList<>();
        findings.explanation()
                .ifPresent(found -> findings.proof().ifPresent(proof -> {
                    Spotlight all = Spotlight.onClues(game, found.conflict());
                    lines.add(new ExplanationState.Line(
                            Sentence.plain(words.cannotAllBeRight(found.conflict())), 0, all));
                    lines(proof, game).forEach(lines::add);
                    if (game.knownSecret().isEmpty() && !game.isPuzzle()) {
                        lines.add(new ExplanationState.Line(Sentence.plain(words.firstImpossible(found)), 0, all));
                    }
                }));
        if (lines.isEmpty()) {
            lines.add(new ExplanationState.Line(Sentence.plain(Words.text("hint.waiting")), 0, Spotlight.NONE));
        }
        return Optional.of(new ExplanationState(
                Words.text("panel.proof"),
                lines,
                findings.explanation().filter(Explanation::complete).isPresent(),
                Spotlight.NONE));
    }

    private static Stream<ExplanationState.Line> lines(Reasoning reasoning, Game game) {
        Palette palette = Palette.of(game);
        return new StepWords(Names.onScreen(game))
                .numberedPassages(reasoning.steps()).stream()
                        .map(passage -> new ExplanationState.Line(
                                palette.sentence(passage.text()),
                                passage.depth(),
                                Spotlight.onStep(game, passage.step())));
    }
}
