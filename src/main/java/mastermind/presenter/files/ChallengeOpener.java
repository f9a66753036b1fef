package mastermind.presenter.files;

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
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.session.Preferences;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** Opens a challenge that a friend sent, and shows their result. */
public final class ChallengeOpener {
    /** The first line of a copied result, with the day of a daily and how it went. */
    private static final Pattern RESULT = Pattern.compile(
            "Master-Mind · (?:Daily (code|puzzle), (\\d{4}-\\d\\d-\\d\\d)|[^·\\n]*+) ?· ([^\\p{C}·]{1,80}?)(?:\\R|$| MMC| Play it)");

    private final Session session;
    private final Watched<Progress> progress;
    private final GameStarter starter;

    private final Preferences preferences;
    private final Notices notices;

    public ChallengeOpener(
            Session session,
            Watched<Progress> progress,
            GameStarter starter,
            Preferences preferences,
            Notices notices) {
        this.session = session;
        this.progress = progress;
        this.starter = starter;

        this.preferences = preferences;
        this.notices = notices;
    }

    /** Opens the game that came in the message. With a friend's result, one that the player made or has played is not opened again. */
    void accept(Game sent, String message) {
        Optional<MatchResult> result = RESULT.matcher(message).results().findFirst();
        String theirs = result.map(found -> found.group(3).strip()).orElse("");
        Optional<String> challenge = Challenge.of(sent);
        Optional<Result> played = progress.get().all().stream()
                .filter(record -> challenge.equals(Optional.of(record.challenge())))
                .max(Comparator.comparing(Result::finished));
        Optional<Daily> daily = result.flatMap(ChallengeOpener::daily)
                .filter(starter::hasCome)
                .or(() -> starter.dailyOf(challenge))
                .or(() -> played.filter(own -> !own.finished()).flatMap(own -> Daily.withId(own.id())));
        if (!theirs.isEmpty()
                && challenge
                        .filter(preferences.settings().get().sent()::contains)
                        .isPresent()) {
            notices.remark(Words.text(
                    "challenge.ofYourCode",
                    Names.of(sent).code(sent.maker().secret().orElseThrow()),
                    theirs));
            return;
        }
        String beside = played.filter(own -> own.finished() && !theirs.isEmpty())
                .map(own -> Words.text(
                        "challenge.besideIn",
                        ProgressWords.which(own, Optional.of(sent)),
                        ProgressWords.howItWent(own, sent.rules().tries()),
                        theirs))
                .orElse("");
        notices.remark(beside);
        if (!beside.isEmpty() && !Challenge.of(session.game()).equals(challenge)) {
            return;
        }
        if (daily.isPresent()) {
            starter.startDaily(daily.get());
        } else if (session.kept(GameKey.of(sent))
                .filter(kept -> Challenge.of(kept.game()).equals(challenge)
                        && !(theirs.isEmpty() && kept.game().isOver()))
                .isPresent()) {
            session.bringToFront(GameKey.of(sent));
        } else {
            boolean again = played.filter(Result::finished).isPresent();
            Origin origin = again
                    ? Origin.uncounted()
                    : played.map(record -> Origin.counted(record.id())).orElse(sent.origin());
            starter.start(
                    new SavedGame(sent.from(origin)), Words.text(again ? "challenge.practice" : "challenge.accepted"));
        }
        if (!theirs.isEmpty()) {
            String remark = notices.remark.get();
            session.setBeside(theirs);
            notices.remark(
                    session.game().isOver() ? beside : Words.sentences(remark, Words.text("challenge.theirsLater")));
        }
    }

    private static Optional<Daily> daily(MatchResult result) {
        try {
            return Optional.ofNullable(result.group(1))
                    .map(kind -> new Daily(
                            kind.equals("code") ? Daily.Kind.CODE : Daily.Kind.PUZZLE,
                            LocalDate.parse(result.group(2))));
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }
}
