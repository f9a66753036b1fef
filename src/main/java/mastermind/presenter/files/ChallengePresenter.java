package mastermind.presenter.files;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mastermind.game.ComputerMaker;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.paste.CodeReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.presenter.progress.DailyPresenter;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.rules.Code;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.ProgressWords;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** Sends a game to a friend, and takes one that was sent. */
public final class ChallengePresenter {
    /** The first line of a copied result, with the day of a daily and how it went. */
    private static final Pattern RESULT = Pattern.compile(
            "Master-Mind · (?:Daily (code|puzzle), (\\d{4}-\\d\\d-\\d\\d)|[^·\\n]*+) ?· ([^\\p{C}·]{1,80}?)(?:\\R|$| MMC| Play it)");

    /** Whether the game in front can be sent. That of a match cannot until it is over. */
    public final Watched<Boolean> sendable;

    private final Session session;
    private final Watched<Progress> progress;
    private final GameStarter starter;
    private final DailyPresenter dailies;
    private final Notices notices;
    private final Consumer<String> clipboard;

    public ChallengePresenter(
            Session session,
            Watched<Progress> progress,
            GameStarter starter,
            DailyPresenter dailies,
            Notices notices,
            Consumer<String> clipboard) {
        this.session = session;
        this.progress = progress;
        this.starter = starter;
        this.dailies = dailies;
        this.notices = notices;
        this.clipboard = clipboard;
        sendable = session.state
                .map(SessionState::game)
                .map(game -> (game.origin().match().isEmpty() || game.isOver())
                        && Challenge.of(game).isPresent());
    }

    public void copy() {
        if (sendable.get()) {
            copy(session.game());
        }
    }

    /** The rules in force, on which a code of the player's own is sent. */
    public String board() {
        return Vocabulary.of(session.game(), true).board(session.game().rules(), true);
    }

    /** What is wrong with the text as a secret. Empty if it is one. */
    public String problemWith(String secret) {
        try {
            ownGame(secret);
            return "";
        } catch (BadInput bad) {
            return Words.capitalised(InputWords.cause(bad));
        }
    }

    public void copyOwn(String secret) {
        try {
            copy(ownGame(secret));
        } catch (BadInput bad) {
            notices.problem(Notices.Topic.OTHER, Words.capitalised(InputWords.cause(bad)));
        }
    }

    private Game ownGame(String secret) throws BadInput {
        Game like = session.game();
        Code code = CodeReader.secret(secret, like.rules(), like.pegSet());
        return Game.start(
                ComputerMaker.withSomeTries(like.rules()),
                like.pegSet(),
                new ComputerMaker(Maker.FRIEND, code.hashCode(), Optional.of(code)),
                Origin.uncounted());
    }

    private void copy(Game game) {
        clipboard.accept(
                Words.text(
                                game.isPuzzle() ? "challenge.puzzle" : "challenge.game",
                                Challenge.of(game).orElseThrow()) + "\n");
        notices.remark(Words.text("challenge.copied"));
    }

    /** Opens the game that came in the message. With a friend's result, one that has been played is not opened again. */
    void accept(Game sent, String message) {
        Optional<MatchResult> result = RESULT.matcher(message).results().findFirst();
        String theirs = result.map(found -> found.group(3).strip()).orElse("");
        Optional<String> challenge = Challenge.of(sent);
        Optional<Result> played = progress.get().all().stream()
                .filter(record -> challenge.equals(Optional.of(record.challenge())))
                .max(Comparator.comparing(Result::finished));
        Optional<Daily> daily = result.flatMap(ChallengePresenter::daily).filter(dailies::hasCome);
        if (!theirs.isEmpty()
                && played.filter(Result::finished).isPresent()
                && !Challenge.of(session.game()).equals(challenge)) {
            notices.remark(Words.text(
                    "challenge.beside",
                    ProgressWords.howItWent(played.get(), sent.rules().tries()),
                    theirs));
            return;
        }
        if (daily.isPresent()) {
            dailies.play(daily.get());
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
            notices.remark(Words.sentences(remark, session.game().isOver() ? "" : Words.text("challenge.theirsLater")));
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
