package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.presenter.state.Fixes;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Flaw;
import mastermind.rules.RuleFix;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.work.LatestJob;
import mastermind.solver.explain.Explainer;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Shows the entry row, and checks it on Submit. A row is checked alone: one that contradicts others is let in. */
public final class EntryPresenter {
    /** A hold lasts while the game and the draft that it is about stay as they were. */
    private record Held(Game game, Draft draft, EntryState.Hold hold) {}

    public final Watched<EntryState> state;

    private final Session session;
    private final BackgroundAnalysis analysis;
    private final LatestJob fixSearch;
    private Optional<Held> held = Optional.empty();

    public EntryPresenter(Session session, BackgroundAnalysis analysis, LatestJob fixSearch) {
        this.session = session;
        this.analysis = analysis;
        this.fixSearch = fixSearch;
        state = analysis.derive(this::view);
    }

    public void submit() {
        Entry entry = session.entry();
        Game game = session.game();
        Optional<Code> code = entry.draft().code();
        if (entry.purpose() == Entry.Purpose.CLOSED) {
            return;
        }
        if (code.isEmpty()) {
            hold(Words.text("hold.emptySlot", entry.draft().colours().indexOf(Draft.EMPTY) + 1), false, List.of());
        } else if (!game.board().allows(code.get())) {
            String reason = Words.text(
                    "hold.repeat",
                    Names.onScreen(game).colour(code.get().repeatedColour().orElseThrow()));
            hold(reason, false, game.mode().isScoredByHand() ? List.of(RuleFix.ALLOW_REPEATS) : List.of());
        } else if (game.isFull() && entry.purpose() == Entry.Purpose.WHOLE_ROW) {
            hold(Words.text("hold.full", Clues.MAX_ROWS), false, List.of());
        } else {
            submit(new Clue(code.get(), entry.draft().feedback()));
        }
    }

    public void enterAnyway() {
        if (currentHold().filter(EntryState.Hold::canOverride).isPresent()) {
            commit(entered(session.game()));
        }
    }

    /** Enters the held row under the changed rules, as one step. */
    public void applyFix(String id) {
        RuleFix fix = RuleFix.valueOf(id);
        if (currentHold().isPresent()) {
            Game game = session.game();
            commit(
                    fix == RuleFix.ALLOW_REPEATS
                            ? entered(Fixes.applied(fix, game))
                            : Fixes.applied(fix, entered(game)));
        }
    }

    public void cancel() {
        held = Optional.empty();
        session.resumeTurn();
        refresh();
    }

    private void submit(Clue clue) {
        Game game = session.game();
        boolean scored = session.entry().purpose().takesFeedback;
        Optional<Flaw> flaw = scored ? clue.flawOn(game.board()) : Optional.empty();
        Optional<Feedback> truth = game.mode()
                .expectedFeedback(clue.guess())
                .filter(expected -> scored && !expected.equals(clue.feedback()));
        if (truth.isPresent()) {
            hold(Words.text("hold.misScored", Names.feedback(truth.get())), true, List.of());
        } else if (flaw.isPresent()) {
            String reason = Names.flaw(flaw.get(), clue, game.board());
            Clues clues = entered(game).clues();
            hold(reason, true, List.of());
            Optional<Held> asked = held;
            fixSearch.search(budget -> Explainer.ruleFixes(clues, budget), fixes -> {
                if (held.equals(asked) && currentHold().isPresent()) {
                    hold(reason, true, fixes);
                }
            });
        } else {
            commit(entered(game));
        }
    }

    private Game entered(Game game) {
        Entry entry = session.entry();
        Clue clue = new Clue(entry.draft().code().orElseThrow(), entry.draft().feedback());
        return switch (entry.purpose()) {
            case GUESS -> game.guess(clue.guess());
            case FEEDBACK, WHOLE_ROW -> game.with(clue);
            case CORRECTION -> game.corrected(entry.row(), clue);
            case SECRET -> game.withMode(game.mode().withSecret(Optional.of(clue.guess())));
            case CLOSED -> game;
        };
    }

    private void commit(Game next) {
        held = Optional.empty();
        if (next.equals(session.game())) {
            session.resumeTurn();
        } else if (session.entry().purpose().isAside()) {
            session.play(next);
        } else {
            session.submit(next);
        }
    }

    private void hold(String reason, boolean canOverride, List<RuleFix> fixes) {
        held = Optional.of(new Held(
                session.game(),
                session.entry().draft(),
                new EntryState.Hold(reason, canOverride, Fixes.choices(fixes))));
        refresh();
    }

    private Optional<EntryState.Hold> currentHold() {
        held = held.filter(old -> old.game().equals(session.game())
                && old.draft().equals(session.entry().draft()));
        return held.map(Held::hold);
    }

    private void refresh() {
        state.set(view(session.state.get(), analysis.findings()));
    }

    private EntryState view(SessionState now, Findings findings) {
        return new EntryStateBuilder(now, findings).entry(currentHold());
    }
}
