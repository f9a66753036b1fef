package mastermind.window.cheat;

import mastermind.game.Mode;
import mastermind.store.Settings;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.Tone;
import mastermind.wording.LuckWords;
import mastermind.wording.Words;

/**
 * This card ends a game of Assist in which every score was right. It says whether the luck against this opponent has
 * been ordinary.
 */
public final class LuckCard extends CardWriter {
    public LuckCard(Shared shared) {
        super(shared, "luck");
    }

    /** Returns the button that starts a game, and forgets the luck of the earlier ones. */
    public static Part.Button newOpponent(Shared shared) {
        return new Part.Button("luck.newOpponent", Words.text("luck.newOpponent"), () -> {
            shared.starter()
                    .startAnother(shared.newGames().another(shared.session().game()));
            shared.preferences().change(Settings::withNewOpponent);
            shared.notices().remark(Words.text("luck.forgotten"));
        });
    }

    @Override
    protected void write() {
        findings.luck().filter(any -> game.mode() == Mode.ASSIST).ifPresent(luck -> {
            tall = true;
            title(luck.isSuspicious() ? "cause.luck" : "cause.fair");
            add(LuckWords.of(luck), luck.repeated() ? text("luck.repeated") : "");
            if (luck.isSuspicious()) {
                tone = Tone.WARNING;
                say("luck.worstRows", names.rows(luck.worstRows()));
                say("luck.ruleOut");
                spotlight = Spotlight.onClues(game, luck.worstRows());
            }
            foot.add(newOpponent(shared));
        });
    }
}
