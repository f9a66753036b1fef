package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Game;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Flaw;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.hint.Ladder;
import mastermind.session.work.LatestJob;
import mastermind.solver.explain.Explainer;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** Shows the entry row, and checks it on Submit. A row is checked alone: one that contradicts others is let in. */
public final class EntryPresenter {
    /** A warning lasts while the game and the draft that it is about stay as they were, and no hint takes its place. */
    private record Warned(Game game, Draft draft, Ladder ladder, EntryState.Warning warning, Spotlight spotlight) {
        boolean isAbout(SessionState now) {
            return game.equals(now.game()) && draft.equals(now.entry().draft()) && ladder.equals(now.ladder());
        }
    }

    public final Watched<EntryState> state;

    /** The row that a warning speaks of, if it does. */
    public final Watched<Optional<Spotlight>> spotlight;

    private final Session session;

    private final LatestJob fixSearch;
    private final Variable<Optional<Warned>> warned = new Variable<>(Optional.empty());

    public EntryPresenter(Session session, BackgroundAnalysis analysis, LatestJob fixSearch) {
        this.session = session;

        this.fixSearch = fixSearch;
        state = analysis.moments.combine(warned, EntryPresenter::view);
        spotlight = warned.map(now -> now.map(Warned::spotlight).filter(lit -> !lit.equals(Spotlight.NONE)));
        session.state.watch(now -> warned.set(warned.get().filter(old -> old.isAbout(now))));
    }

    public void submit() {
        Entry entry = session.entry();
        Game game = session.game();
        Optional<Code> code = entry.draft().code();
        if (entry.purpose() == Entry.Purpose.CLOSED) {
            return;
        }
        if (code.isEmpty()) {
            warn(Words.text("warning.emptySlot", entry.draft().colours().indexOf(Draft.EMPTY) + 1), false, List.of());
        } else if (!game.rules().allows(code.get())) {
            String reason = Words.text(
                    "warning.repeat",
                    Names.onScreen(game).colour(code.get().repeatedColour().orElseThrow()));
            warn(reason, false, game.maker().isPerson() ? List.of(RuleFix.ALLOW_REPEATS) : List.of());
        } else if (game.isFull() && entry.purpose() == Entry.Purpose.WHOLE_ROW) {
            warn(Words.text("warning.full", Position.MAX_ROWS), false, List.of());
        } else if (entry.purpose() == Entry.Purpose.GUESS
                && game.firstRowWith(code.get()).isPresent()) {
            warn(
                    Words.text(
                            "warning.playedBefore",
                            game.firstRowWith(code.get()).orElseThrow().value() + 1),
                    true,
                    List.of());
        } else if (entry.purpose() == Entry.Purpose.ANSWER && !game.position().allows(code.get())) {
            refuseAnswer(code.get(), game.position().rowAgainst(code.get()).orElseThrow());
        } else if (entry.purpose().takesFeedback && entry.draft().keys().hasWhitesAlone()) {
            warn(words().text("warning.whitesAlone"), false, List.of());
        } else {
            submit(new Clue(code.get(), entry.draft().keys().feedback()));
        }
    }

    public void enterAnyway() {
        if (warned.get().filter(now -> now.warning().canOverride()).isPresent()) {
            commit(entered(session.game()));
        }
    }

    /** Yes to a warning that asks whether the guess won. */
    public void enterAsWin() {
        if (warned.get().filter(now -> now.warning().asksIfWon()).isPresent()) {
            Rules rules = session.game().rules();
            Entry entry = session.entry();
            commit(entry.with(entry.draft().with(DraftKeys.of(rules.told(rules.win()))))
                    .appliedTo(session.game()));
        }
    }

    /** Enters the warned row under the changed rules, as one step. */
    public void applyFix(RuleFix fix) {
        if (warned.get().stream()
                .flatMap(now -> now.warning().fixes().stream())
                .anyMatch(offered -> offered.value() == fix)) {
            Game game = session.game();
            commit(
                    fix == RuleFix.ALLOW_REPEATS
                            ? entered(game.fixed(fix))
                            : entered(game).fixed(fix));
        }
    }

    public void cancel() {
        warned.set(Optional.empty());
        session.resumeTurn();
    }

    private void submit(Clue clue) {
        Game game = session.game();
        boolean scored = session.entry().purpose().takesFeedback;
        Optional<Flaw> flaw = scored ? clue.flawOn(game.rules()) : Optional.empty();
        Optional<Feedback> truth = game.maker()
                .secret()
                .filter(secret ->
                        scored && game.canScoreItself() && !game.rules().fits(clue, secret))
                .map(secret -> game.rules().due(clue, secret));
        if (truth.isPresent()) {
            warn(Words.text("warning.misScored", words().feedback(truth.get())), true, List.of());
        } else if (flaw.isPresent()) {
            String reason = words().textOf(
                            "flaw",
                            flaw.get(),
                            words().feedback(clue.feedback()),
                            game.rules().pegs(),
                            clue.feedback().keys());
            Position position = entered(game).position();
            warn(reason, true, List.of());
            Optional<Warned> asked = warned.get();
            fixSearch.search(budget -> Explainer.ruleFixes(position, budget), fixes -> {
                if (warned.get().equals(asked)) {
                    warn(reason, true, fixes);
                }
            });
        } else if (scored && game.rules().isFullTotalWithoutWin(clue)) {
            show(new EntryState.Warning(Sentence.plain(words().text("warning.wasItTheCode")), true, List.of(), true));
        } else {
            commit(entered(game));
        }
    }

    private void refuseAnswer(Code answer, int row) {
        Game game = session.game();
        Clue clue = game.position().row(row);
        warn(
                Words.text(
                        "warning.wrongAnswer",
                        Names.of(game).number(row),
                        words().feedback(game.rules().due(clue, answer)),
                        words().feedback(clue.feedback())),
                false,
                List.of());
        warned.set(warned.get()
                .map(now -> new Warned(
                        now.game(), now.draft(), now.ladder(), now.warning(), Spotlight.onClues(game, List.of(row)))));
    }

    private Vocabulary words() {
        return Palette.of(session.game()).words();
    }

    private Game entered(Game game) {
        return session.entry().appliedTo(game);
    }

    private void commit(Game next) {
        warned.set(Optional.empty());
        if (next.equals(session.game())) {
            session.resumeTurn();
        } else if (session.entry().purpose().isAside()) {
            session.play(next);
        } else {
            session.submit(next);
        }
    }

    private void warn(String reason, boolean canOverride, List<RuleFix> fixes) {
        Palette palette = Palette.of(session.game());
        show(new EntryState.Warning(
                palette.sentence(reason),
                canOverride,
                fixes.stream().map(fix -> Choice.of(fix, palette)).toList(),
                false));
    }

    private void show(EntryState.Warning warning) {
        warned.set(Optional.of(new Warned(
                session.game(), session.entry().draft(), session.state.get().ladder(), warning, Spotlight.NONE)));
        if (!session.entry().purpose().takesFeedback
                && session.entry().draft().code().isPresent()) {
            // So that another code can be typed over the one that was refused.
            session.enter(session.entry().at(0));
        }
    }

    private static EntryState view(BackgroundAnalysis.Moment now, Optional<Warned> warned) {
        return new EntryStateBuilder(now)
                .entry(warned.filter(old -> old.isAbout(now.session())).map(Warned::warning));
    }
}
