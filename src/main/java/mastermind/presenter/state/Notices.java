package mastermind.presenter.state;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.store.StoreProblem;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** What the program has to tell the player. A remark gives way to the next; a problem stays until it is dismissed. */
public final class Notices {
    public final Watched<String> remark = new Watched<>("");
    public final Watched<List<String>> problems = new Watched<>(List.of());

    private static final int MOST_PROBLEMS = 4;

    private final Consumer<Throwable> log;

    public Notices(Consumer<Throwable> log) {
        this.log = log;
    }

    public void problem(String text) {
        problems.set(Stream.concat(Stream.of(text), problems.get().stream())
                .distinct()
                .limit(MOST_PROBLEMS)
                .toList());
    }

    public void storeProblem(StoreProblem problem) {
        problem(Words.of(
                "store",
                problem.kind(),
                problem.file(),
                problem.cause().map(InputWords::reason).orElse("")));
    }

    public void unexpected(Throwable failure) {
        log.accept(failure);
        problem(Words.text("notice.unexpected", failure));
    }

    public void dismiss() {
        problems.set(List.of());
    }
}
