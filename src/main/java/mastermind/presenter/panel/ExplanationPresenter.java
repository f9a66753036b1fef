package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Spotlight;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Reason;
import mastermind.watch.Watched;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** Proves a contradiction as the pieces arrive, and copies all that is known of it. */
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

    public void copy() {
        Game game = session.game();
        ExplanationWords words = new ExplanationWords(game.clues(), Names.of(game));
        List<String> lines = new ArrayList<>(List.of(Names.board(game.board())));
        lines.addAll(words.rows());
        lines.add("");
        analysis.findings()
                .explanation()
                .filter(Explanation::complete)
                .ifPresent(found ->
                        lines.addAll(game.knownSecret().isPresent() ? words.conflict(found) : words.all(found)));
        RecordWords record = new RecordWords(game, Names.of(game));
        analysis.findings()
                .ranking()
                .filter(ranking -> game.knownSecret().isEmpty())
                .ifPresent(ranking -> lines.addAll(new SlipWords(ranking, Names.of(game)).all()));
        lines.addAll(game.knownSecret().map(record::against).orElseGet(record::corrections));
        clipboard.accept(String.join("\n", lines) + "\n");
        notices.remark(Words.text("notice.explanationCopied"));
    }

    private static ExplanationState view(SessionState now, Findings findings) {
        Game game = now.game();
        ExplanationWords words = new ExplanationWords(game.clues(), Names.onScreen(game));
        return findings.explanation()
                .filter(found -> now.showsProof(findings))
                .map(found -> new ExplanationState(
                        Stream.concat(
                                        words.conflict(found).stream(),
                                        Stream.of(words.firstImpossible(found))
                                                .filter(line ->
                                                        game.knownSecret().isEmpty()))
                                .map(Palette.of(game)::sentence)
                                .toList(),
                        found.complete(),
                        Spotlight.onClues(
                                game,
                                found.conflict(),
                                found.reason().map(Reason::colours).orElse(List.of()))))
                .orElse(new ExplanationState(List.of(), !findings.provesCheating(), Spotlight.NONE));
    }
}
