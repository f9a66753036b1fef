package mastermind.presenter.panel;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mastermind.game.Game;
import mastermind.game.Opponent;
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
import mastermind.solver.count.Count;
import mastermind.strategy.Rating;
import mastermind.strategy.Suggestion;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.HintWords;
import mastermind.wording.RatingWords;
import mastermind.wording.Words;

/** The solver's view: the guess to play, a few others, and the codes that fit. */
public final class SolverPresenter {
    /**
     * What to play.
     *
     * @param advice the guess to play. Once it has been offered it stays, since the player may be copying it
     * @param figures of the advised guess
     * @param usable whether the entry row takes a code now
     */
    public record Guesses(
            Optional<Advice> advice, String figures, List<Offer> others, Optional<Code> smallest, boolean usable)
            implements Card {
        public Optional<Offer> best() {
            return advice.map(Advice::offer);
        }
    }

    /** The note counts the codes, or says why none are shown. */
    public record Codes(List<Offer> codes, String note) {}

    private record Question(Position position, Optional<Opponent> maker) {}

    private static final int MOST_GUESSES = 3;

    /** Empty unless the player may see them, and has a guess to make. */
    public final Watched<Optional<Guesses>> guesses;

    public final Watched<Codes> codes;

    public SolverPresenter(BackgroundAnalysis analysis, AnalysisCache cache, LatestJob job) {
        Watched<Optional<List<Rating>>> strongest = SideSearch.of(
                analysis.derive(SolverPresenter::question),
                job,
                (asked, budget) -> cache.rater(asked.position(), asked.maker(), budget)
                        .orElseThrow()
                        .strongest(MOST_GUESSES, budget));
        guesses = analysis.moments.combine(
                strongest, (moment, rated) -> guesses(moment.session(), moment.findings(), rated));
        codes = analysis.derive(SolverPresenter::codes);
    }

    /** The deeper search takes seconds, so it starts only once the analysis is done. */
    private static Optional<Question> question(SessionState now, Findings findings) {
        return findings.suggestion()
                .filter(prompt -> now.showsEverything()
                        && !now.allowsForLies(findings)
                        && findings.progress() == Findings.Progress.DONE)
                .map(prompt ->
                        new Question(now.game().position(), now.game().maker().opponent()));
    }

    private static Optional<Guesses> guesses(SessionState now, Findings findings, Optional<List<Rating>> rated) {
        Game game = now.game();
        if (!now.showsEverything() || game.isOver() || !game.playerGuesses() || findings.isStuck()) {
            return Optional.empty();
        }
        boolean asked = question(now, findings).isPresent();
        Optional<Code> advised = findings.suggestion().map(Suggestion::guess);
        Map<Boolean, List<Rating>> isAdvised = rated.filter(ratings -> asked).orElse(List.of()).stream()
                .collect(Collectors.partitioningBy(
                        rating -> advised.equals(Optional.of(rating.played().guess()))));
        String figures = isAdvised.getOrDefault(true, List.of()).stream()
                .map(RatingWords::figures)
                .findFirst()
                .or(() -> findings.suggestion().map(HintWords::why))
                .orElse("");
        return Optional.of(new Guesses(
                Advice.of(now, findings),
                now.count(findings).equals(Optional.of(Count.exactly(1)))
                        ? ""
                        : Words.sentences(figures, asked && rated.isEmpty() ? Words.text("hint.lookingAhead") : ""),
                isAdvised.getOrDefault(false, List.of()).stream()
                        .limit(MOST_GUESSES - 1)
                        .map(rating -> Offer.of(rating.played().guess(), Palette.of(game), RatingWords.figures(rating)))
                        .toList(),
                now.allowsForLies(findings) ? findings.lies().flatMap(LieFindings::smallest) : findings.smallest(),
                now.entry().purpose().takesPegs));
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
                                        .filter(ways -> ways.stream()
                                                .anyMatch(way -> way.fix().isEmpty()))
                                        .map(ways -> Offer.of(ways.get(0).code(), palette, ""))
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
