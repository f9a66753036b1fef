package mastermind.window.friend;

import java.util.List;
import java.util.Optional;
import mastermind.game.Result;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.ProgressWords;

/**
 * This card shows a friend's result beside the player's own. It stands under the headline of that game, or else lies
 * over the window as a page.
 */
public final class RivalCard extends CardWriter {
    /** These are the name of the game, the player's own result and the friend's. */
    record Results(String game, String own, String theirs) {}

    private final Optional<Results> elsewhere;

    public RivalCard(Shared shared) {
        this(shared, Optional.empty());
    }

    RivalCard(Shared shared, Optional<Results> elsewhere) {
        super(shared, "rival");
        this.elsewhere = elsewhere;
    }

    @Override
    protected void write() {
        elsewhere.or(this::inFront).ifPresent(results -> {
            titled(results.game());
            body.add(new Part.Table(
                    2,
                    true,
                    "",
                    List.of(
                            muted(text("rival.you")),
                            muted(text("rival.friend")),
                            strong(results.own()),
                            strong(results.theirs()))));
        });
        elsewhere.ifPresent(page -> closedBy(navigation::close));
    }

    private Optional<Results> inFront() {
        return Result.of(now.saved())
                .filter(own -> own.finished() && !now.saved().friendsResult().isEmpty())
                .map(own -> new Results(
                        text("rival.title"),
                        ProgressWords.howItWent(own, game.rules().tries()),
                        now.saved().friendsResult()));
    }
}
