package mastermind.window.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.session.SessionState;
import mastermind.session.work.LatestJob;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * This card leads through the positions of a text that has several. It shows only while one of them is on the board.
 * Their answers are worked out in the background, and only those are held.
 */
public final class PositionList extends CardWriter {
    /** Each report copies the answers, so a long list is reported a hundred times at most. */
    private static final int MOST_REPORTS = 100;

    private static final int POSITIONS_ON_A_PAGE = 50;
    private static final String ALL = "positions.all";

    private final LatestJob solving;
    private final LatestJob loading;

    /** This holds the positions that have been on the board, as the player left them, by their number. */
    private final Map<Integer, SavedGame> playedOn = new HashMap<>();

    /** This gives the number of the position that each game of the session stands for, by the game's serial. */
    private final Map<Long, Integer> numbers = new HashMap<>();

    private Source source = Source.of("", "");
    private int size;

    /** These are what {@code solve} prints, for as many positions as are done. */
    private List<String> answers = List.of();

    public PositionList(Shared shared) {
        super(shared, "positions");
        solving = shared.newJob();
        loading = shared.newJob();
    }

    /** Takes over a text whose chosen position has just been put on the board. */
    void open(Source text, Source.Read read) {
        close();
        if (read.positions() > 1) {
            source = text;
            size = read.positions();
            numbers.put(session.state.get().serial(), read.position());
            solving.<List<String>>replace(
                    (cancelled, partial) ->
                            answers(text, 1 + read.positions() / MOST_REPORTS, Budget.until(cancelled), partial),
                    found -> {
                        answers = found;
                        navigation.changed();
                    });
        }
    }

    @Override
    protected void write() {
        int shown = numbers.getOrDefault(now.serial(), 0);
        if (shown == 0) {
            return;
        }
        title("positions.title", shown, size);
        head.add(fold(ALL));
        head.add(sign("positions.earlier", "‹", () -> show(shown == 1 ? size : shown - 1)));
        head.add(sign("positions.next", "›", () -> show(shown % size + 1)));
        closedBy(this::close);
        if (navigation.isOpen(ALL)) {
            list(shown);
        }
    }

    /**
     * Lists a page of positions with their answers. It is the page of the position in view, until the player chooses
     * another.
     */
    private void list(int shown) {
        tall = true;
        boolean done = answers.size() == size;
        say(
                done ? "positions.done" : "positions.some",
                size,
                answers.size(),
                Collections.frequency(answers, text("cli.cheating")));
        int page = navigation.chosen() < 0 ? (shown - 1) / POSITIONS_ON_A_PAGE : navigation.chosen();
        IntStream.rangeClosed(page * POSITIONS_ON_A_PAGE + 1, Math.min(size, (page + 1) * POSITIONS_ON_A_PAGE))
                .forEach(number -> body.add(new Part.Button(
                                "position", text("positions.line", number, shownAnswer(number)), () -> show(number))
                        .styled("step")
                        .tickedIf(number == shown)));
        foot.add(button(
                        "positions.copy",
                        () -> shared.copy(String.join("\n", answers) + "\n", text("positions.copied", size)))
                .enabledIf(done));
        if (size > POSITIONS_ON_A_PAGE) {
            foot.add(button("positions.earlierPage", () -> navigation.choose(page - 1))
                    .enabledIf(page > 0));
            foot.add(button("positions.laterPage", () -> navigation.choose(page + 1))
                    .enabledIf((page + 1) * POSITIONS_ON_A_PAGE < size));
        }
    }

    private void close() {
        solving.cancel();
        loading.cancel();
        playedOn.clear();
        numbers.clear();
        answers = List.of();
    }

    private void show(int position) {
        Source text = source;
        loading.<Runnable>search(
                budget -> {
                    try {
                        Game read =
                                Assumptions.check(text.game(position), budget).game();
                        return () -> put(read, position);
                    } catch (BadInput bad) {
                        return () -> failed(InputWords.error(bad));
                    } catch (IOException failure) {
                        return () -> failed(InputWords.reason(failure));
                    }
                },
                Runnable::run);
    }

    private void put(Game read, int position) {
        SessionState leaving = session.state.get();
        playedOn.put(numbers.getOrDefault(leaving.serial(), 0), leaving.saved());
        shared.starter().start(playedOn.getOrDefault(position, new SavedGame(read)), "");
        numbers.put(session.state.get().serial(), position);
        shared.notices().remark("");
        shared.notices().succeeded(Notices.Topic.OPENING);
    }

    private void failed(String reason) {
        shared.notices().problem(Notices.Topic.OPENING, text("import.failed", source.name(), reason));
    }

    /**
     * Returns the answer to each position. A file that has changed since it was opened gives the answers up to its
     * first fault.
     */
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
            // The player is told the cause on choosing a position that cannot be read.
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

    /** The copied answers keep the contest's English verdict, but the list speaks the window's language. */
    private String shownAnswer(int number) {
        String answer = number <= answers.size() ? answers.get(number - 1) : "…";
        return answer.equals(text("cli.cheating")) ? text("positions.noCode") : answer;
    }
}
