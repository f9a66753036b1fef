package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.HintLevel;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Reason;
import mastermind.watch.Watched;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Explains a contradiction as the pieces arrive, and applies the repairs. */
public final class ExplanationPresenter {
    public final Watched<ExplanationState> state;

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
        state = analysis.derive(ExplanationPresenter::view);
    }

    public void repair(RowIndex row, Feedback feedback) {
        Game game = session.game();
        session.play(game.corrected(row, new Clue(game.row(row).clue().guess(), feedback)));
    }

    public void setAside(RowIndex row) {
        session.play(session.game().withSetAside(row, true));
    }

    public void applyFix(RuleFix fix) {
        session.play(session.game().fixed(fix));
    }

    public void copy() {
        Game game = session.game();
        ExplanationWords words = new ExplanationWords(game.clues(), Names.of(game));
        List<String> lines = new ArrayList<>(List.of(Names.board(game.board())));
        lines.addAll(words.rows());
        lines.add("");
        analysis.findings()
                .explanation()
                .filter(Explanation::complete)
                .ifPresent(found -> lines.addAll(words.all(found)));
        game.knownSecret().ifPresent(secret -> lines.addAll(words.against(secret)));
        clipboard.accept(String.join("\n", lines) + "\n");
        notices.remark(Words.text("notice.explanationCopied"));
    }

    private static ExplanationState view(SessionState now, Findings findings) {
        Game game = now.game();
        boolean editable = game.mode().isScoredByHand();
        ExplanationWords words = new ExplanationWords(game.clues(), Names.onScreen(game));
        Palette palette = Palette.of(game);
        List<Sentence> revealed = game.mode()
                .secret()
                .filter(secret -> editable && !game.rows().isEmpty())
                .map(secret ->
                        words.against(secret).stream().map(palette::sentence).toList())
                .orElse(List.of());
        Optional<Explanation> explanation = findings.explanation().filter(found -> now.shows(HintLevel.DEDUCTION));
        if (explanation.isEmpty()) {
            return new ExplanationState(
                    revealed, List.of(), "", List.of(), List.of(), !revealed.isEmpty(), Spotlight.NONE);
        }
        Explanation found = explanation.get();
        List<Sentence> proof = Stream.concat(words.conflict(found).stream(), Stream.of(words.firstImpossible(found)))
                .map(palette::sentence)
                .toList();
        List<ExplanationState.Suspect> suspects = found.suspects().stream()
                .map(suspect ->
                        new ExplanationState.Suspect(game.clueRows().get(suspect.row()), suspect.repairs(), editable))
                .toList();
        List<ExplanationState.Fix> fixes = found.ruleFixes().stream()
                .filter(fix -> editable)
                .map(fix ->
                        new ExplanationState.Fix(palette.keyed(Words.of("fix.reason", fix)), Choice.of(fix, palette)))
                .toList();
        return new ExplanationState(
                revealed,
                proof,
                found.complete() ? words.suspects(found) : "",
                suspects,
                fixes,
                found.complete(),
                Spotlight.onClues(
                        game,
                        found.conflict(),
                        found.reason().map(Reason::colours).orElse(List.of())));
    }
}
