package mastermind.window.friend;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Origin;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.session.Session;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Shared;
import mastermind.wording.Names;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** This record opens a challenge that a friend sent, and shows their result. */
public record ChallengeOpener(Shared shared) {
    /**
     * This is the first line of a copied result, in any language. Its groups are the day of a daily, and how the game
     * went. A chat may have joined the lines, so the start of the next line ends it too.
     */
    private static final Pattern RESULT = Pattern.compile(
            "Master-Mind · [^·\\n]*?(\\d{4}-\\d\\d-\\d\\d)? ?· ([^\\p{C}·]{1,80}?)(?:\\R|$|[⚫⚪➖▶]| MMC| Play it)");

    /**
     * Opens the game that came in the message. With a friend's result, a game that the player made or has played is not
     * opened again.
     */
    public void accept(Game sent, String message) {
        Session session = shared.session();
        Notices notices = shared.notices();
        Optional<MatchResult> result = RESULT.matcher(message).results().findFirst();
        String theirs = result.map(found -> found.group(2).strip()).orElse("");
        String challenge = Challenge.of(sent).orElseThrow();
        if (!theirs.isEmpty() && shared.settings().sent().contains(challenge)) {
            show(
                    Words.text("rival.yourCode"),
                    Names.of(sent).code(sent.maker().secret().orElseThrow()),
                    theirs);
            return;
        }
        Optional<Result> played = shared.progress().all().stream()
                .filter(record -> challenge.equals(record.challenge()))
                .max(Comparator.comparing(Result::finished));
        Optional<Result> own = played.filter(record -> record.finished() && !theirs.isEmpty());
        if (own.isPresent() && !Challenge.of(session.game()).equals(Optional.of(challenge))) {
            show(
                    ProgressWords.which(own.get(), Optional.of(sent)),
                    ProgressWords.howItWent(own.get(), sent.rules().tries()),
                    theirs);
            return;
        }
        result.flatMap(found -> daily(found, sent))
                .filter(shared.starter()::hasCome)
                .or(() -> shared.starter().dailyOf(Optional.of(challenge)))
                .or(() -> played.filter(record -> !record.finished()).flatMap(record -> Daily.withId(record.id())))
                .ifPresentOrElse(shared.starter()::startDaily, () -> open(sent, played, !theirs.isEmpty()));
        if (!theirs.isEmpty()) {
            String remark = notices.remark.get();
            session.setBeside(theirs);
            notices.remark(session.game().isOver() ? "" : Words.sentences(remark, Words.text("challenge.theirsLater")));
        }
    }

    /**
     * Goes back to the game if it is under way, or if a result is to stand beside it. Otherwise it starts, as practice
     * if it was finished before.
     */
    private void open(Game sent, Optional<Result> played, boolean withResult) {
        GameKey key = GameKey.of(sent);
        if (shared.session()
                .kept(key)
                .map(SavedGame::game)
                .filter(kept -> Challenge.of(kept).equals(Challenge.of(sent)) && (withResult || !kept.isOver()))
                .isPresent()) {
            shared.starter().goTo(key);
            return;
        }
        boolean again = played.filter(Result::finished).isPresent();
        Origin origin = again
                ? Origin.uncounted()
                : played.map(record -> Origin.counted(record.id())).orElse(sent.origin());
        shared.starter()
                .start(new SavedGame(sent.from(origin)), Words.text(again ? "daily.practice" : "challenge.accepted"));
    }

    private static Optional<Daily> daily(MatchResult result, Game sent) {
        try {
            return Optional.ofNullable(result.group(1))
                    .map(day -> new Daily(sent.isPuzzle() ? Daily.Kind.PUZZLE : Daily.Kind.CODE, LocalDate.parse(day)));
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }

    private void show(String game, String own, String theirs) {
        shared.navigation().open(new RivalCard(shared, Optional.of(new RivalCard.Results(game, own, theirs))));
    }
}
