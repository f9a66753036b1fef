package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.analysis.Findings;
import mastermind.session.analysis.LieFindings;
import mastermind.session.work.LatestJob;
import mastermind.session.work.SideSearch;
import mastermind.strategy.Rating;
import mastermind.strategy.Suggestion;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.Names;
import mastermind.wording.RatingWords;
import mastermind.wording.Words;

/** The solver's view: the few best guesses, and the codes that fit. */
public final class SolverPresenter {
    /**
     * What to play.
     *
     * @param guesses the prompt one comes first, and stays there when a deeper search adds the others
     * @param usable whether the entry row takes a code now
     */
    public record Guesses(
            List<Offer> guesses, Optional<Code> best, Optional<Offer> smallest, String remark, boolean usable)
            implements Card {}

    /** The note counts the codes, or says why none are shown. */
    public record Codes(List<Offer> codes, String note) {}

    private static final int MOST_GUESSES = 3;

    /** Empty unless the player may see them, and has a guess to make. */
    public final Watched<Optional<Guesses>> guesses;

    public final Watched<Codes> codes;

    public SolverPresenter(BackgroundAnalysis analysis, AnalysisCache cache, LatestJob job) {
        Watched<Optional<List<Rating>>> strongest = SideSearch.of(
                analysis.derive(SolverPresenter::question),
                job,
                (position, budget) ->
                        cache.rater(position, budget).orElseThrow().strongest(MOST_GUESSES, budget));
        guesses = analysis.moments.combine(
                strongest, (moment, rated) -> guesses(moment.session(), moment.findings(), rated));
        codes = analysis.derive(SolverPresenter::codes);
    }

    /** The deeper search takes seconds, so it starts only once the analysis is done. */
    private static Optional<Position> question(SessionState now, Findings findings) {
        return findings.suggestion()
                .filter(prompt -> now.showsEverything()
                        && !now.allowsForLies(findings)
                        && findings.progress() == Findings.Progress.DONE)
                .map(prompt -> now.game().position());
    }

    private static Optional<Guesses> guesses(SessionState now, Findings findings, Optional<List<Rating>> rated) {
        Game game = now.game();
        if (!now.showsEverything() || game.isOver() || !game.playerGuesses() || findings.isStuck()) {
            return Optional.empty();
        }
        boolean asked = question(now, findings).isPresent();
        Optional<List<Rating>> strongest = rated.filter(ratings -> asked);
        return Optional.of(new Guesses(
                strongest
                        .map(ratings -> ratings.stream()
                                .map(rating -> offer(rating, game))
                                .toList())
                        .orElseGet(() -> Offer.best(now, findings).stream().toList()),
                strongest
                        .map(ratings -> ratings.get(0).best().guess())
                        .or(() -> findings.suggestion().map(Suggestion::guess)),
                (now.allowsForLies(findings) ? findings.lies().flatMap(LieFindings::smallest) : findings.smallest())
                        .map(code -> Offer.of(code, Palette.of(game), Words.text("panel.smallestNote")))
                        .or(() -> Offer.pending(now, findings)),
                Words.sentences(count(now, findings), asked && rated.isEmpty() ? Words.text("hint.lookingAhead") : ""),
                now.entry().purpose().takesPegs));
    }

    private static Offer offer(Rating rating, Game game) {
        String note = Words.text(
                "panel.guessNote",
                new RatingWords(rating, game.position(), Names.of(game)).briefCost(),
                RatingWords.worstCase(rating.played()));
        return Offer.of(
                rating.played().guess(),
                Palette.of(game),
                rating.played().canWin() ? note : Words.text("panel.guessNote", note, Words.text("panel.cannotWin")));
    }

    private static Codes codes(SessionState now, Findings findings) {
        if (!now.showsEverything()) {
            return new Codes(List.of(), Words.text("known.hidden"));
        }
        Palette palette = Palette.of(now.game());
        String count = count(now, findings);
        return findings.codesLeft()
                .map(left -> new Codes(
                        left.first().stream()
                                .map(code -> Offer.of(code, palette, ""))
                                .toList(),
                        now.entry().purpose().takesPegs
                                ? Words.text(left.areAllListed() ? "panel.codesTip" : "panel.codesCut", count)
                                : count))
                .or(() -> findings.lies()
                        .map(found -> new Codes(
                                found.likeliest().stream()
                                        .filter(likely -> likely.fix().isEmpty())
                                        .map(likely -> Offer.of(likely.code(), palette, ""))
                                        .toList(),
                                Words.sentences(
                                        count, found.likeliest().isEmpty() ? "" : Words.text("panel.codesLikeliest")))))
                .orElse(new Codes(List.of(), count));
    }

    private static String count(SessionState now, Findings findings) {
        return now.count(findings)
                .map(counted -> CountWords.sentence(counted, findings.liesAllowed()))
                .orElse(Words.text(findings.progress() == Findings.Progress.WORKING ? "hint.counting" : "known.none"));
    }
}
