package mastermind.session;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Notes;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;
import mastermind.session.hint.Hint;
import mastermind.session.hint.HintChooser;
import mastermind.session.hint.NoteFacts;
import mastermind.session.work.SideSearch;
import mastermind.solver.Knowledge;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;

/** This class takes the player through the hints, one step of help at a time. */
public final class Hints {

    private final Session session;
    private final BackgroundAnalysis analysis;
    private final SideSearch<Reasoning> fromNotes;

    public Hints(Session session, BackgroundAnalysis analysis, SideSearch<Reasoning> fromNotes) {
        this.session = session;
        this.analysis = analysis;
        this.fromNotes = fromNotes;
    }

    /** Gives the next step of help. A new step of reasoning starts with where to look. */
    public void giveNext() {
        advance(HelpRequest.Kind.WHERE);
    }

    /** Works like {@link #giveNext}, except that a new step of reasoning is told at once. */
    public void tellNext() {
        advance(HelpRequest.Kind.STEP);
    }

    public void open(HelpRequest.Kind kind) {
        session.help(help().at(kind, notesToPassOver()));
    }

    public void askWhy(Fact fact) {
        session.help(help().asking(fact));
    }

    /** Starts the hints again from the first step, whatever has been shown or noted. */
    public void walkThrough() {
        session.help(HelpRequest.closed(Set.of()).at(HelpRequest.Kind.STEP, Notes.NONE));
    }

    public void back() {
        session.help(help().back());
    }

    public void close() {
        session.help(HelpRequest.closed(help().passed()));
    }

    /** Adds the conclusions of the step that is shown to the player's notes. */
    public void note() {
        hint().step().ifPresent(step -> session.note(NoteFacts.with(session.notes(), step.gives())));
    }

    /** Takes away the note that the hint has found fault with. */
    public void removeNote() {
        hint().fact().ifPresent(fact -> session.note(NoteFacts.without(session.notes(), fact)));
        open(HelpRequest.Kind.WHERE);
    }

    private void advance(HelpRequest.Kind next) {
        HelpRequest help = help();
        Hint hint = hint();
        Notes notes = notesToPassOver();
        session.help(
                switch (hint.kind()) {
                    case WAITING -> help;
                    case NONE -> HelpRequest.closed(help.passed()).at(HelpRequest.Kind.WHERE, notes);
                    case CONTRADICTION, STILL_OPEN -> help.at(HelpRequest.Kind.WHERE, notes);
                    case WRONG_NOTE, UNPROVED_NOTE ->
                        help.past(hint.fact().stream().toList(), HelpRequest.Kind.WHERE, notes);
                    // If the player has noted that step meanwhile, the next one is not given away.
                    case WHERE ->
                        help.at(
                                hint.equals(hintAt(help.at(HelpRequest.Kind.WHERE, notes)))
                                        ? HelpRequest.Kind.STEP
                                        : HelpRequest.Kind.WHERE,
                                notes);
                    case STEP -> help.past(hint.step().orElseThrow().gives(), next, notes);
                    case END, NO_REASON -> help.at(HelpRequest.Kind.GUESS, notes);
                });
    }

    private HelpRequest help() {
        return session.state.get().help();
    }

    private Notes notesToPassOver() {
        return session.game().isOver() ? Notes.NONE : session.notes();
    }

    /** Returns the hint that is shown now. */
    public Hint hint() {
        return hintAt(help());
    }

    /**
     * Returns the hint for a request. Its steps start from the notes that the player had at the first hint, as far as
     * the rows bear them out.
     */
    private Hint hintAt(HelpRequest help) {
        Findings findings = analysis.findings();
        Position position = analysis.moments.get().session().game().position();
        Optional<Knowledge> known =
                findings.knowledge().filter(any -> findings.lies().isEmpty());
        List<Fact> noted = known.stream()
                .flatMap(all -> NoteFacts.of(help.firstNotes()).stream().filter(all::has))
                .toList();
        Optional<Reasoning> chain = noted.isEmpty()
                ? findings.reasoning()
                : fromNotes.answer(
                        List.of(position, noted),
                        budget -> Reasoner.onwardsFrom(noted, known.orElseThrow(), position, budget));
        return new HintChooser(help, chain, findings, position).hint();
    }
}
