package mastermind.presenter.table;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Watched;
import mastermind.presenter.work.Background;
import mastermind.presenter.work.LatestJob;
import mastermind.rules.Clues;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;

/** Keeps the findings in step with the table, and shows the two to the presenters only as a pair that belongs together. */
public final class Analyst {
    private record Moment(TableState table, Findings findings) {}

    private final Watched<Moment> moment;
    private final Memory memory;
    private final LatestJob job;
    private Analysis.Request request;

    public Analyst(Table table, Memory memory, Background background, Notices notices) {
        this.memory = memory;
        moment = new Watched<>(new Moment(table.state.get(), Findings.NOTHING));
        request = Analysis.Request.of(table.game());
        job = new LatestJob(background, failure -> {
            publish(findings().stopped());
            notices.unexpected(failure);
        });
        restart();
        table.state.watch(this::follow);
    }

    public Findings findings() {
        return moment.get().findings();
    }

    /** Makes the view state now, and again whenever the table or the findings change. */
    public <T> Watched<T> derive(BiFunction<TableState, Findings, T> view) {
        return moment.map(now -> view.apply(now.table(), now.findings()));
    }

    public void watch(Runnable watcher) {
        moment.watch(now -> watcher.run());
    }

    public void stop() {
        if (findings().progress() == Findings.Progress.WORKING) {
            job.cancel();
            publish(findings().stopped());
        }
    }

    public void restart() {
        analyse(moment.get().table(), request);
    }

    private void follow(TableState table) {
        Analysis.Request next = Analysis.Request.of(table.game());
        if (request.equals(next)) {
            moment.set(new Moment(table, findings()));
        } else {
            analyse(table, next);
        }
    }

    private void analyse(TableState table, Analysis.Request next) {
        Map<Integer, Count> counts = countsThatHoldFor(next.clues());
        request = next;
        job.<Findings>replace(
                (cancelled, partial) -> Analysis.run(next, counts, memory, Budget.until(cancelled), partial),
                this::publish);
        moment.set(new Moment(table, Findings.startingFrom(counts)));
    }

    /** The counts above a change still hold, and would only flicker if they were dropped. */
    private Map<Integer, Count> countsThatHoldFor(Clues changed) {
        Clues old = request.clues();
        if (!old.board().equals(changed.board())) {
            return Map.of();
        }
        int both = Math.min(old.size(), changed.size());
        int unchanged = IntStream.range(0, both)
                .filter(row -> !old.row(row).equals(changed.row(row)))
                .findFirst()
                .orElse(both);
        return findings().counts().entrySet().stream()
                .filter(count -> count.getKey() <= unchanged)
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private void publish(Findings findings) {
        moment.set(new Moment(moment.get().table(), findings));
    }
}
