package mastermind.session;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Position;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.analysis.AnalysisRun;
import mastermind.session.analysis.Findings;
import mastermind.session.work.Background;
import mastermind.session.work.LatestJob;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/** Keeps the findings in step with the session, and shows the two to the presenters only as a pair that belongs together. */
public final class BackgroundAnalysis {
    /**
     * While a new row is analysed, {@code known} is what the rows above it proved, which still holds and would only
     * flicker if it were dropped.
     */
    public record Moment(SessionState session, Findings findings, Optional<Knowledge> known) {}

    public final Watched<Moment> moments;

    private final Variable<Moment> moment;
    private final AnalysisCache cache;
    private final LatestJob job;
    private AnalysisRun.Request request;

    public BackgroundAnalysis(
            Session session, AnalysisCache cache, Background background, Consumer<Throwable> onFailure) {
        this.cache = cache;
        moment = new Variable<>(new Moment(session.state.get(), Findings.NOTHING, Optional.empty()));
        moments = moment;
        request = requestFor(session.state.get());
        job = new LatestJob(background, failure -> {
            publish(findings().stopped());
            onFailure.accept(failure);
        });
        restart();
        session.state.watch(this::follow);
    }

    public Findings findings() {
        return moment.get().findings();
    }

    /** Makes the view state now, and again whenever the session or the findings change. */
    public <T> Watched<T> derive(BiFunction<SessionState, Findings, T> view) {
        return moment.map(now -> view.apply(now.session(), now.findings()));
    }

    public void stop() {
        if (findings().progress() == Findings.Progress.WORKING) {
            job.cancel();
            publish(findings().stopped());
        }
    }

    public void restart() {
        analyse(moment.get().session(), request);
    }

    private void follow(SessionState session) {
        AnalysisRun.Request next = requestFor(session);
        if (request.equals(next)) {
            moment.set(new Moment(session, findings(), moment.get().known()));
        } else {
            analyse(session, next);
        }
    }

    private static AnalysisRun.Request requestFor(SessionState session) {
        return AnalysisRun.Request.of(session.game(), session.lies());
    }

    private void analyse(SessionState session, AnalysisRun.Request next) {
        Map<Integer, Count> counts = countsThatHoldFor(next.position());
        boolean onlyAdded = request.position().first(0).equals(next.position().first(0))
                && next.position().rows().containsAll(request.position().rows());
        // More rows cannot end a contradiction.
        Findings first = Findings.startingFrom(counts, onlyAdded && findings().provesCheating());
        boolean stillKnown = onlyAdded && next.lies() == request.lies();
        request = next;
        job.<Findings>replace(
                (cancelled, partial) -> AnalysisRun.run(next, counts, cache, Budget.until(cancelled), partial),
                this::publish);
        moment.set(new Moment(session, first, moment.get().known().filter(known -> stillKnown)));
    }

    /** The counts above a change still hold, and would only flicker if they were dropped. */
    private Map<Integer, Count> countsThatHoldFor(Position changed) {
        Position old = request.position();
        if (!old.first(0).equals(changed.first(0))) {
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
        boolean pending = findings.progress() == Findings.Progress.WORKING && !findings.provesCheating();
        moment.set(new Moment(
                moment.get().session(),
                findings,
                findings.knowledge().or(() -> moment.get().known().filter(known -> pending))));
    }
}
