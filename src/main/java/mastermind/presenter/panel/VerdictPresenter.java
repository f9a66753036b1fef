package mastermind.presenter.panel;

import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Match;
import mastermind.game.PersonMaker;
import mastermind.game.Progress;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Palette;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Hints;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Ladder;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** Says how the game stands, and takes the decisions that are about the game as a whole. */
public final class VerdictPresenter {
    /** Asked before a command that ends the game. */
    public record Question(VerdictState.Command command, String text, String yes) {}

    private final Variable<Optional<Question>> asked = new Variable<>(Optional.empty());

    public final Watched<VerdictState> state;
    public final Watched<Optional<Question>> question = asked;

    private final Session session;
    private final Hints hints;
    private final GameStarter starter;

    public VerdictPresenter(
            Session session,
            BackgroundAnalysis analysis,
            Hints hints,
            GameStarter starter,
            Watched<Progress> progress) {
        this.session = session;
        this.hints = hints;
        this.starter = starter;
        state = analysis.moments.combine(progress, (moment, recorded) -> {
            SessionState now = moment.session();
            Findings findings = moment.findings();
            Headline headline = Headline.of(now, findings);
            Commands commands = new Commands(now, findings);
            return new VerdictState(
                    headline.tone(),
                    headline.title(),
                    Palette.of(now.game())
                            .sentence(Words.sentences(headline.detail(), ProgressWords.effect(now.saved(), recorded))),
                    commands.offered(),
                    commands.buttons(),
                    again(now.game()));
        });
        session.state.map(SessionState::game).onChange(this::dismiss);
    }

    /** Does nothing unless the command is on offer. */
    public void perform(VerdictState.Command command) {
        if (!state.get().commands().contains(command)) {
            return;
        }
        Game game = session.game();
        switch (command) {
            case NEW_GAME -> starter.startAnother(game);
            case HINT -> hints.giveNext();
            case RATE -> hints.open(Ladder.Rung.RATING);
            case SHOW_SOLVER -> session.showAllHints(true);
            case HIDE_SOLVER -> session.showAllHints(false);

            case SHOW_LIE -> session.play(game.declare(Ending.afterTheLieQuestion(game.isWon(), false)));
            case ACCUSE -> ask(command, Words.text("ask.accuse"));
            case PASS -> ask(command, Words.text("ask.pass"));
            case GIVE_UP ->
                ask(
                        command,
                        game.origin()
                                .match()
                                .map(match -> Words.text(
                                        "ask.giveUpMatch",
                                        match.maker(match.shown()),
                                        Match.pointsIfUnbroken(game.rules())))
                                .orElse(Words.text("ask.giveUp")));
            case SHOW_PROOF -> hints.open(Ladder.Rung.ALL_STEPS);
            case HIDE_PROOF -> hints.close();
            case WALK_THROUGH -> hints.walkThrough();
            case STATISTICS, COPY_RESULT, SHARE_PUZZLE -> {} // They change nothing, and the view takes them elsewhere.
            case REVEAL, ENTER_SECRET ->
                session.enter(new Entry(Entry.Purpose.SECRET, game.nextRow(), Draft.blank(game.rules()), 0));
            case FORGET_SECRET -> session.play(game.withMaker(game.maker().withSecret(Optional.empty())));
            case SCORE_FOR_ME ->
                session.submit(
                        game.rescored().withMaker(new PersonMaker(game.maker().secret(), true)));
            case SCORE_MYSELF ->
                session.submit(game.withMaker(new PersonMaker(game.maker().secret(), false)));
        }
    }

    /** Yes to the question. */
    public void confirm() {
        asked.get()
                .map(Question::command)
                .ifPresent(command -> session.play(session.game()
                        .declare(
                                switch (command) {
                                    case ACCUSE -> Ending.ACCUSED;
                                    case PASS -> Ending.OUT_OF_ROWS;
                                    default -> Ending.GAVE_UP;
                                })));
    }

    public void dismiss() {
        asked.set(Optional.empty());
    }

    private static String again(Game game) {
        if (game.origin().match().isPresent()) {
            return Words.text(Match.after(game).orElseThrow().isOver() ? "again.match" : "again.matchGame");
        }
        if (game.origin().lesson().isPresent() && !game.isWon() && !game.isPuzzle()) {
            return Words.text("again.sameLesson");
        }
        if (game.origin().lesson().flatMap(Lesson::next).isPresent()) {
            return Words.text("again.lesson");
        }
        return game.isPuzzle() ? Words.text("again.puzzle") : Words.of("command", VerdictState.Command.NEW_GAME);
    }

    private void ask(VerdictState.Command command, String text) {
        asked.set(Optional.of(new Question(command, text, Words.of("command", command))));
    }
}
