package mastermind.session;

import mastermind.game.Notes;
import mastermind.session.hint.Hint;
import mastermind.session.hint.HintChooser;
import mastermind.session.hint.Ladder;
import mastermind.session.hint.NoteFacts;
import mastermind.solver.reason.Fact;

/** Moves the player along the ladder of hints. */
public final class Hints {
    private final Session session;
    private final BackgroundAnalysis analysis;

    public Hints(Session session, BackgroundAnalysis analysis) {
        this.session = session;
        this.analysis = analysis;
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
        session.help(ladder().at(rung, session.notes()));
    }

    public void askWhy(Fact fact) {
        session.help(ladder().asking(fact));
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
        Notes notes = session.notes();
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
                    case STEP ->
                        ladder.page() + 1 < hint.step().orElseThrow().length()
                                ? ladder.nextPage()
                                : ladder.past(hint.step().orElseThrow().gives(), next, notes);
                    case END -> ladder.at(Ladder.Rung.GUESS, notes);
                });
    }

    private Ladder ladder() {
        return session.state.get().ladder();
    }

    private Hint hint() {
        return hintAt(ladder());
    }

    private Hint hintAt(Ladder ladder) {
        return new HintChooser(ladder, analysis.findings(), session.game().board()).hint();
    }
}
