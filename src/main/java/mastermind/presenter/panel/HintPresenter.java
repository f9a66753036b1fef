package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.DeeperGuess;
import mastermind.session.HintLevel;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.analysis.LieFindings;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.HintWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Shows as much of the findings as the mode, and the player's asking, allow. */
public final class HintPresenter {
    public final Watched<HintState> state;

    /** What looking further ahead has found: a remark, and a guess if it beats the best one. */
    public record Deeper(String remark, Optional<HintState.Offer> offer) {}

    public final Watched<Deeper> deeper;

    private final Variable<Integer> pagesBack = new Variable<>(0);

    public HintPresenter(BackgroundAnalysis analysis, DeeperGuess search) {
        deeper =
                search.state.combine(analysis.derive((now, findings) -> Palette.of(now.game())), HintPresenter::deeper);
        analysis.derive((now, findings) -> List.of(now.hintLevel(), now.game())).onChange(() -> pagesBack.set(0));
        state = analysis.moments.combine(pagesBack, (moment, back) -> view(moment.session(), moment.findings(), back));
    }

    /** Goes back or on among the hints that were given. */
    public void turnPage(int by) {
        pagesBack.set(Math.max(0, Math.min(state.get().given() - 1, pagesBack.get() - by)));
    }

    private static HintState view(SessionState now, Findings findings, int pagesBack) {
        Game game = now.game();
        Palette palette = Palette.of(game);
        boolean open = !game.isOver()
                && findings.lies().filter(LieFindings::areTooMany).isEmpty();
        boolean doubting = now.allowsForLies(findings);
        int lies = findings.liesAllowed();
        boolean guessing = open && game.mode().playerGuesses();
        boolean working = findings.progress() == Findings.Progress.WORKING;
        Optional<HintState.Offer> pending = Optional.of(
                        new HintState.Offer(Optional.empty(), palette.of(Draft.blank(game.board())), "", ""))
                .filter(offer -> working);
        String count = (doubting
                        ? findings.lies().flatMap(LieFindings::count)
                        : findings.countAfter(game.clueRows().size()))
                .map(counted -> CountWords.sentence(counted, lies))
                .orElse(working ? Words.text("hint.counting") : "");
        Optional<HintState.Offer> smallest = (doubting
                        ? findings.lies().flatMap(LieFindings::smallest)
                        : findings.smallest())
                .map(code -> new HintState.Offer(Optional.of(code), palette.of(code), HintWords.allowance(lies), ""));
        Optional<HintState.Offer> best = findings.suggestion()
                .map(found -> new HintState.Offer(
                        Optional.of(found.guess()),
                        palette.of(found.guess()),
                        doubting ? HintWords.whyDespiteLies(found, lies) : HintWords.why(found),
                        found.split().parts() > 1 ? HintWords.method(found) : ""));
        HintState.Shown shown = guessing ? shown(now) : HintState.Shown.NOTHING;
        int given = now.hintLevel().hints();
        int page = shown == HintState.Shown.ONE_HINT ? Math.max(1, given - pagesBack) : 0;
        return new HintState(
                shown,
                given,
                page,
                open && now.shows(HintLevel.COUNT) ? count : "",
                guessing && now.hintLevel().reaches(HintLevel.DEDUCTION)
                        ? palette.sentence(deduction(game, findings))
                        : Sentence.NONE,
                smallest.or(() -> pending).filter(offer -> guessing && now.shows(HintLevel.SMALLEST)),
                best.or(() -> pending).filter(offer -> guessing && now.shows(HintLevel.BEST)),
                now.entry().purpose().takesPegs,
                findings.deduction()
                        .filter(found -> page == HintLevel.DEDUCTION.hints())
                        .map(found -> Spotlight.onClues(game, found.rows(), List.of(found.colour())))
                        .orElse(Spotlight.NONE));
    }

    private static HintState.Shown shown(SessionState now) {
        if (now.showsEverything()) {
            return HintState.Shown.BEST_GUESS;
        }
        return now.hintLevel() == HintLevel.NONE ? HintState.Shown.NOTHING : HintState.Shown.ONE_HINT;
    }

    private static String deduction(Game game, Findings findings) {
        Names names = Names.onScreen(game);
        String proved = findings.deduction()
                .map(found ->
                        Words.sentences(HintWords.deduction(found, names), HintWords.allowance(findings.liesAllowed())))
                .orElse(findings.knowledge().isPresent() ? Words.text("hint.noDeduction") : "");
        return Words.sentences(
                proved,
                findings.ranking()
                        .map(ranking -> Words.text(
                                "hint.likeliestLie",
                                names.rows(ranking.causes().get(0).rows())))
                        .orElse(""));
    }

    private static Deeper deeper(DeeperGuess.State search, Palette palette) {
        return search.found()
                .map(found -> found.expected() < found.expectedAfterPrompt()
                        ? new Deeper(
                                Words.text("hint.deeper"),
                                Optional.of(new HintState.Offer(
                                        Optional.of(found.guess()),
                                        palette.of(found.guess()),
                                        Words.text(
                                                "hint.deeperGain",
                                                Math.max(
                                                        1,
                                                        Math.round(
                                                                1 / (found.expectedAfterPrompt() - found.expected())))),
                                        "")))
                        : new Deeper(Words.text("hint.deeperAgrees", found.expected()), Optional.empty()))
                .orElse(new Deeper(search.working() ? Words.text("hint.lookingAhead") : "", Optional.empty()));
    }
}
