package mastermind.presenter.panel;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.strategy.Suggestion;
import mastermind.strategy.WinChance;
import mastermind.wording.AdviceWords;
import mastermind.wording.ChanceWords;
import mastermind.wording.HintWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * One guess to play, and why.
 *
 * @param chance the words for its chance to win in time, where the tries are limited
 * @param bar that chance, unless it is certain or not known
 */
public record Advice(String title, Offer offer, Sentence reason, String chance, OptionalDouble bar) {
    /** Returns the advice once it is final. Until then it has empty holes, and says that the guess is being sought. */
    static Optional<Advice> of(SessionState now, Findings findings) {
        return findings.suggestion()
                .map(found -> of(found, now.game(), findings.hasCodesOfOtherRules()))
                .or(() -> Offer.pending(now, findings)
                        .map(holes -> new Advice(
                                Words.text("advice.title"),
                                holes,
                                Sentence.plain(Words.text("advice.seeking")),
                                "",
                                OptionalDouble.empty())));
    }

    private static Advice of(Suggestion found, Game game, boolean hedged) {
        Palette palette = Palette.of(game);
        Offer offer = Offer.of(found.guess(), palette, "");
        boolean sole = found.split().exact() && found.split().codes() == 1;
        if (sole && found.lies() == 0) {
            return new Advice(Words.text("advice.theCode"), offer, Sentence.NONE, "", OptionalDouble.empty());
        }
        boolean lastTry = game.position().triesLeft().equals(OptionalInt.of(1));
        String reason = Words.sentences(
                sole
                        ? Words.text("hint.onlyCode")
                        : lastTry
                                ? Words.text("advice.lastTry")
                                : new AdviceWords(found.discovery(), Names.onScreen(game)).sentence(),
                found.possible() ? "" : Words.text("advice.cannotWin"),
                hedged ? Words.text("playOn.hedged") : HintWords.allowance(found.lies()),
                found.split().exact() || hedged ? "" : Words.text("advice.sampled"));
        // An evasive maker leaves nothing to chance.
        Optional<WinChance> open = found.chance()
                .filter(chance -> !chance.isCertain() && !game.maker().dodges());
        String chance = found.chance()
                .map(known -> known.isCertain() || open.isPresent()
                        ? ChanceWords.sentence(known, found.lies())
                        : Words.text("chance.notCertain"))
                .orElse("");
        return new Advice(
                Words.text("advice.title"),
                offer,
                palette.sentence(reason),
                chance,
                open.stream().mapToDouble(WinChance::value).findAny());
    }
}
