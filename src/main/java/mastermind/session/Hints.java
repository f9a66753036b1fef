package mastermind.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Notes;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Hint;
import mastermind.session.hint.HintChooser;
import mastermind.session.hint.Ladder;
import mastermind.session.hint.NoteFacts;
import mastermind.session.work.LatestJob;
import mastermind.session.work.SideSearch;
import mastermind.solver.Knowledge;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.watch.Watched;

/** Moves the player along the ladder of hints. */
public final class Hints {
    /** A hint, with what it was chosen from. */
    public record Shown(SessionState session, Findings findings, Hint hint) {}

    /** The notes with which the ladder was opened, as far as the rows bear them out. */
    private record Start(Position position, Knowledge knowledge, List<Fact> noted) {}

    public final Watched<Shown> shown;

    private final Session session;
    private final BackgroundAnalysis analysis;
    private final Watched<Optional<Map.Entry<Start, Reasoning>>> fromNotes;

    public Hints(Session session, BackgroundAnalysis analysis, LatestJob job) {
        this.session = session;
        this.analysis = analysis;
        fromNotes = SideSearch.of(
                analysis.derive((now, findings) -> start(now.ladder(), now, findings)),
                job,
                (start, budget) -> Map.entry(
                        start, Reasoner.onwardsFrom(start.noted(), start.knowledge(), start.position(), budget)));
        shown = analysis.moments.combine(
                fromNotes,
                (moment, found) -> new Shown(
                        moment.session(),
                        moment.findings(),
                        hintAt(moment.session().ladder())));
    }

    /** One rung on. A new step starts with where to look. */
    public void giveNext() {
        advance(Ladder.Rung.WHERE);
    }

    /** As {@link #giveNext}, but a new step is told at once. */
    public void tellNext() {
        advance(Ladder.Rung.STEP);
    }

    public void open(Ladder.Rung rung) {
        session.help(ladder().at(rung, notesToPassOver()));
    }

    public void askWhy(Fact fact) {
        session.help(ladder().asking(fact));
    }

    /** From the first step, whatever has been shown. */
    public void walkThrough() {
        session.help(Ladder.closed(Set.of()).at(Ladder.Rung.STEP, Notes.NONE));
    }

    public void back() {
        session.help(ladder().back());
    }

    public void close() {
        session.help(Ladder.closed(ladder().passed()));
    }

    /** Adds what the step in view gives. */
    public void note() {
        hint().step().ifPresent(step -> session.note(NoteFacts.with(session.notes(), step.gives())));
    }

    /** Takes away the note that the hint has found fault with. */
    public void removeNote() {
        hint().fact().ifPresent(fact -> session.note(NoteFacts.without(session.notes(), fact)));
        open(Ladder.Rung.WHERE);
    }

    private void advance(Ladder.Rung next) {
        Ladder ladder = ladder();
        Hint hint = hint();
        Notes notes = notesToPassOver();
        session.help(
                switch (hint.kind()) {
                    case WAITING -> ladder;
                    case NONE -> Ladder.closed(ladder.passed()).at(Ladder.Rung.WHERE, notes);
                    case CONTRADICTION, STILL_OPEN, GUESS -> ladder.at(Ladder.Rung.WHERE, notes);
                    case WRONG_NOTE, UNPROVED_NOTE ->
                        ladder.past(hint.fact().stream().toList(), Ladder.Rung.WHERE, notes);
                    // If the player has noted that step meanwhile, the next one is not given away.
                    case WHERE ->
                        ladder.at(
                                hint.equals(hintAt(ladder.at(Ladder.Rung.WHERE, notes)))
                                        ? Ladder.Rung.STEP
                                        : Ladder.Rung.WHERE,
                                notes);
                    case STEP -> ladder.past(hint.step().orElseThrow().gives(), next, notes);
                    case END, NO_REASON -> ladder.at(Ladder.Rung.GUESS, notes);
                });
    }

    private Ladder ladder() {
        return session.state.get().ladder();
    }

    private Notes notesToPassOver() {
        return session.game().isOver() ? Notes.NONE : session.notes();
    }

    private Hint hint() {
        return hintAt(ladder());
    }

    private Hint hintAt(Ladder ladder) {
        SessionState now = analysis.moments.get().session();
        Findings findings = analysis.findings();
        Optional<Reasoning> chain = start(ladder, now, findings)
                .map(start -> fromNotes
                        .get()
                        .filter(found -> found.getKey().equals(start))
                        .map(Map.Entry::getValue))
                .orElse(findings.reasoning());
        return new HintChooser(ladder, chain, findings, now.game().position()).hint();
    }

    /** Empty where there is nothing to start from but the rows. */
    private static Optional<Start> start(Ladder ladder, SessionState now, Findings findings) {
        return findings.knowledge()
                .filter(known -> findings.lies().isEmpty())
                .map(known -> new Start(
                        now.game().position(),
                        known,
                        NoteFacts.of(ladder.firstNotes()).stream()
                                .filter(fact -> known.has(fact))
                                .toList()))
                .filter(start -> !start.noted().isEmpty());
    }
}
