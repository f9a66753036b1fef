package mastermind.session;

import java.util.Optional;
import java.util.function.Consumer;
import mastermind.analysis.AnalysisCache;
import mastermind.session.analysis.AnalysisRun;
import mastermind.session.analysis.Findings;
import mastermind.session.work.Background;
import mastermind.session.work.LatestJob;
import mastermind.solver.Knowledge;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/**
 * This class keeps the findings in step with the session. It shows the two to the presenters only as a pair that
 * belongs together.
 */
public final class BackgroundAnalysis {
    /**
     * A moment is a state of the session with its findings. While a new row is analysed, {@code known} is what the rows
     * above it proved, which still holds and would only flicker if it were dropped.
     */
    public record Moment(SessionState session, Findings findings, Optional<Knowledge> known) {}

    public final Watched<Moment> moments;

    private final Variable<Moment> moment;
    private final AnalysisCache cache;
    private final Preferences preferences;
    private final LatestJob job;
    private AnalysisRun.Request request;

    public BackgroundAnalysis(
            Session session,
            Preferences preferences,
            AnalysisCache cache,
            Background background,
            Consumer<Throwable> onFailure) {
        this.cache = cache;
        this.preferences = preferences;
        moment = new Variable<>(new Moment(session.state.get(), Findings.atFirst(false), Optional.empty()));
        moments = moment;
        request = requestFor(session.state.get());
        job = new LatestJob(background, failure -> {
            publish(findings().with(Findings.Status.STOPPED));
            onFailure.accept(failure);
        });
        restart();
        session.state.watch(this::follow);
    }

    public Findings findings() {
        return moment.get().findings();
    }

    public void stop() {
        if (findings().status() == Findings.Status.WORKING) {
            job.cancel();
            publish(findings().with(Findings.Status.STOPPED));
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

    private AnalysisRun.Request requestFor(SessionState session) {
        return AnalysisRun.Request.of(
                session.game(), session.lies(), preferences.settings().get().opponentGames());
    }

    private void analyse(SessionState session, AnalysisRun.Request next) {

        boolean onlyAdded = request.position().first(0).equals(next.position().first(0))
                && next.position().rows().containsAll(request.position().rows());
        // More rows cannot end a contradiction.
        Findings first = Findings.atFirst(onlyAdded && findings().provesCheating());
        boolean stillKnown = onlyAdded && next.lies() == request.lies();
        request = next;
        job.<Findings>replace(
                (cancelled, partial) -> new AnalysisRun(next, cache, Budget.until(cancelled), partial).run(),
                this::publish);
        moment.set(new Moment(session, first, moment.get().known().filter(known -> stillKnown)));
    }

    private void publish(Findings findings) {
        boolean pending = findings.status() == Findings.Status.WORKING && !findings.provesCheating();
        moment.set(new Moment(
                moment.get().session(),
                findings,
                findings.knowledge().or(() -> moment.get().known().filter(known -> pending))));
    }
}
