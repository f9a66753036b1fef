package mastermind.presenter.table;

import java.util.Optional;
import java.util.function.BiFunction;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Watched;
import mastermind.presenter.work.Background;
import mastermind.presenter.work.LatestJob;
import mastermind.solver.search.Budget;

/** Keeps the findings in step with the table. It must watch the table before any presenter does. */
public final class Analyst {
    public final Watched<Findings> findings = new Watched<>(Findings.NOTHING);

    private final Table table;
    private final Memory memory;
    private final LatestJob job;
    private Optional<Analysis.Request> current = Optional.empty();

    public Analyst(Table table, Memory memory, Background background, Notices notices) {
        this.table = table;
        this.memory = memory;
        job = new LatestJob(background, failure -> {
            findings.set(findings.get().stopped());
            notices.unexpected(failure);
        });
        table.state.watch(state -> {
            if (!current.equals(Optional.of(Analysis.Request.of(state.game())))) {
                restart();
            }
        });
    }

    /** Makes the view state now, and again whenever the table or the findings change. */
    public <T> Watched<T> derive(BiFunction<TableState, Findings, T> view) {
        Watched<T> derived = new Watched<>(view.apply(table.state.get(), findings.get()));
        watch(() -> derived.set(view.apply(table.state.get(), findings.get())));
        return derived;
    }

    public void watch(Runnable watcher) {
        table.state.watch(state -> watcher.run());
        findings.watch(found -> watcher.run());
    }

    public void stop() {
        if (findings.get().progress() == Findings.Progress.WORKING) {
            job.cancel();
            findings.set(findings.get().stopped());
        }
    }

    public void restart() {
        Analysis.Request request = Analysis.Request.of(table.game());
        current = Optional.of(request);
        // The counts above a change still hold, and would only flicker if they were dropped.
        findings.set(Findings.startingFrom(memory.knownCounts(request.clues())));
        job.<Findings>replace(
                (cancelled, partial) -> Analysis.run(request, memory, Budget.until(cancelled), partial), findings::set);
    }
}
