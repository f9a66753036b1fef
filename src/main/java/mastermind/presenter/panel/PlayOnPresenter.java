package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Code;
import mastermind.rules.Scoring;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.analysis.LieFindings;
import mastermind.solver.lies.Chances;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.Names;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** The codes to go on with when no code fits every row. */
public final class PlayOnPresenter {
    /** The condition names the rows that would be wrong, or the rule that would hold. */
    public record Likely(Code code, List<Face> pegs, double chance, String percent, String condition) {}

    /** Empty unless the player may see them. They may be too many to list, or not yet known. */
    public final Watched<Optional<List<Likely>>> likeliest;

    public final Watched<String> count;

    public PlayOnPresenter(BackgroundAnalysis analysis) {
        count = analysis.derive((now, findings) -> findings.hasCodesOfOtherRules()
                ? Words.text("playOn.allCauses")
                : findings.lies()
                        .flatMap(LieFindings::count)
                        .map(counted -> CountWords.sentence(counted, findings.liesAllowed()))
                        .orElse(""));
        likeliest = analysis.derive(PlayOnPresenter::view);
    }

    private static Optional<List<Likely>> view(SessionState now, Findings findings) {
        Game game = now.game();
        if (!now.playsOn(findings)) {
            return Optional.empty();
        }
        return Optional.of(findings.lies().stream()
                .flatMap(found -> found.likeliest().stream())
                .filter(ways -> game.maker().isPerson()
                        || !game.position().missed(ways.get(0).code()))
                .map(candidate -> likely(game, candidate))
                .toList());
    }

    private static Likely likely(Game game, List<Chances.Likely> ways) {
        Code code = ways.get(0).code();
        return new Likely(
                code,
                Palette.of(game).of(code),
                Chances.sum(ways),
                SlipWords.percent(Chances.sum(ways)),
                Words.text("playOn.orOthers", condition(game, ways.get(0)), ways.size()));
    }

    private static String condition(Game game, Chances.Likely candidate) {
        Names names = Names.of(game);
        if (candidate.fix().isPresent()) {
            return candidate.fix().get() instanceof Scoring scoring
                    ? Words.text("playOn.ifScoring", names.fixes().habit(scoring))
                    : Words.text(
                            "playOn.withFix", names.fixes().name(candidate.fix().get()));
        }
        List<Integer> wrong =
                List.copyOf(game.position().wrongRows(candidate.code()).keySet());
        OptionalInt missed = game.position().missedIn(candidate.code());
        return missed.isPresent()
                ? Words.text("playOn.wasAWin", names.number(missed.getAsInt()))
                : Words.text("playOn.condition", wrong.size(), names.rows(wrong));
    }
}
