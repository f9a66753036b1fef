package mastermind.presenter.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.work.LatestJob;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * The positions of the text that was opened last, if it has several. Their answers are worked out in the background,
 * and only those are held.
 */
public final class PositionList {
    /**
     * The list as it stands.
     *
     * @param shown the position on the board, from 1; or 0 if another game has taken its place
     * @param answers what {@code solve} prints, for as many as are done
     */
    public record State(String name, int size, int shown, List<String> answers) {
        public boolean isDone() {
            return answers.size() == size;
        }

        /** The position counts from 1. */
        public boolean isCheating(int position) {
            return position <= answers.size() && answers.get(position - 1).equals(Words.text("cli.cheating"));
        }

        public int cheating() {
            return Collections.frequency(answers, Words.text("cli.cheating"));
        }
    }

    /** Each report copies the answers, so a long list is reported a hundred times at most. */
    private static final int MOST_REPORTS = 100;

    private final Variable<Optional<State>> list = new Variable<>(Optional.empty());
    public final Watched<Optional<State>> state = list;

    private final Session session;
    private final GameStarter starter;
    private final Notices notices;
    private final Consumer<String> clipboard;
    private final LatestJob solving;
    private final LatestJob loading;

    /** Those that have been on the board, as the player left them, by their number. */
    private final Map<Integer, SavedGame> playedOn = new HashMap<>();

    private Source source = Source.of("", "");

    /** The one that was last asked for, where Next goes on from. */
    private int last;

    /** The one that was last put on the board, and the game that it became. */
    private int onBoard;

    private long serial;

    public PositionList(
            Session session,
            GameStarter starter,
            Notices notices,
            Consumer<String> clipboard,
            Supplier<LatestJob> jobs) {
        this.session = session;
        this.starter = starter;
        this.notices = notices;
        this.clipboard = clipboard;
        solving = jobs.get();
        loading = jobs.get();
        session.state.map(SessionState::serial).onChange(() -> change(State::answers));
    }

    /** Its chosen position has just been put on the board. */
    void open(Source text, Source.Read read) {
        close();
        if (read.positions() > 1) {
            source = text;

            list.set(Optional.of(new State(text.name(), read.positions(), 0, List.of())));
            nowShowing(read.position());
            solving.<List<String>>replace(
                    (cancelled, partial) ->
                            answers(text, 1 + read.positions() / MOST_REPORTS, Budget.until(cancelled), partial),
                    answers -> change(old -> answers));
        }
    }

    public void close() {
        solving.cancel();
        loading.cancel();
        playedOn.clear();
        list.set(Optional.empty());
    }

    /** After the last comes the first. */
    public void next() {
        list.get().ifPresent(now -> show(last % now.size() + 1));
    }

    public void show(int position) {
        Source text = source;

        last = position;
        loading.<Runnable>search(
                budget -> {
                    try {
                        Game game =
                                Assumptions.check(text.game(position), budget).game();
                        return () -> put(game, position);
                    } catch (BadInput bad) {
                        return () -> failed(InputWords.error(bad));
                    } catch (IOException failure) {
                        return () -> failed(InputWords.reason(failure));
                    }
                },
                Runnable::run);
    }

    public void copyAnswers() {
        list.get().filter(State::isDone).ifPresent(done -> {
            clipboard.accept(String.join("\n", done.answers()) + "\n");
            notices.remark(Words.text("positions.copied", done.size()));
        });
    }

    private void put(Game game, int position) {
        SessionState leaving = session.state.get();
        if (leaving.serial() == serial) {
            playedOn.put(onBoard, leaving.saved());
        }
        starter.start(playedOn.getOrDefault(position, new SavedGame(game)), "");
        nowShowing(position);
        notices.succeeded(Notices.Topic.OPENING);
        notices.remark(Words.text(
                "positions.shown", position, list.get().map(State::size).orElse(position)));
    }

    private void failed(String reason) {
        notices.problem(Notices.Topic.OPENING, Words.text("import.failed", Words.text("positions.one", last), reason));
    }

    private void nowShowing(int position) {
        last = position;
        onBoard = position;

        serial = session.state.get().serial();
        change(State::answers);
    }

    private void change(Function<State, List<String>> answers) {
        list.set(list.get()
                .map(old -> new State(
                        old.name(),
                        old.size(),
                        session.state.get().serial() == serial ? onBoard : 0,
                        answers.apply(old))));
    }

    /** A file that has changed since it was opened gives the answers up to its fault. */
    private static List<String> answers(Source text, int step, Budget budget, Consumer<List<String>> partial) {
        List<String> answers = new ArrayList<>();

        try {
            text.visit(ReadOptions.NOTHING, read -> {
                Optional<String> answer =
                        budget.attempt(() -> answer(read, budget)).flatMap(found -> found);
                answer.ifPresent(answers::add);
                if (answers.size() % step == 0) {
                    partial.accept(List.copyOf(answers));
                }
                return answer.isPresent();
            });
        } catch (BadInput | IOException changed) {
            // Choosing one of the other positions tells the cause.
        }
        return List.copyOf(answers);
    }

    /** Returns nothing for a game with a question, which only a file that has changed can have. */
    private static Optional<String> answer(GameRead read, Budget budget) {
        budget.check();
        return Optional.of(Assumptions.check(read, budget))
                .filter(made -> made.open().isEmpty())
                .map(made -> made.read().game())
                .map(game -> Candidates.of(game.position(), budget)
                        .smallest()
                        .map(game.pegSet()::of)
                        .orElse(Words.text("cli.cheating")));
    }
}
