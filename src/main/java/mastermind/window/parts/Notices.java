package mastermind.window.parts;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.store.StoreListener;
import mastermind.store.StoreProblem;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * This class holds what the program has to tell the player. A remark is replaced by the next one. A problem stays until
 * it is dismissed, or until what failed has worked.
 */
public final class Notices implements StoreListener {
    public enum Topic {
        OPENING,
        SAVING,
        STORING,
        OTHER
    }

    private record Told(Topic topic, String text) {}

    private static final int MOST_PROBLEMS = 4;

    private final Variable<String> lastRemark = new Variable<>("");
    private final Variable<List<Told>> told = new Variable<>(List.of());
    private final Consumer<Throwable> log;

    public final Watched<String> remark = lastRemark;
    public final Watched<List<String>> problems =
            told.map(all -> all.stream().map(Told::text).toList());

    public Notices(Consumer<Throwable> log) {
        this.log = log;
    }

    public void remark(String text) {
        lastRemark.set(text);
    }

    public void problem(Topic topic, String text) {
        told.set(Stream.concat(Stream.of(new Told(topic, text)), told.get().stream())
                .distinct()
                .limit(MOST_PROBLEMS)
                .toList());
    }

    public void succeeded(Topic topic) {
        told.set(told.get().stream().filter(problem -> problem.topic() != topic).toList());
    }

    @Override
    public void problem(StoreProblem problem) {
        problem(
                problem.kind() == StoreProblem.Kind.CANNOT_WRITE ? Topic.STORING : Topic.OTHER,
                Words.of(
                        "store",
                        problem.kind(),
                        problem.file(),
                        problem.cause().map(InputWords::reason).orElse("")));
    }

    @Override
    public void caughtUp() {
        succeeded(Topic.STORING);
    }

    public void unexpected(Throwable failure) {
        log.accept(failure);
        problem(Topic.OTHER, Words.text("notice.unexpected", failure));
    }

    public void dismiss() {
        told.set(List.of());
    }
}
