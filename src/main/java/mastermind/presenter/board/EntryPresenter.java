package mastermind.presenter.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Game;
import mastermind.game.RowHistory;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Flaw;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.hint.Ladder;
import mastermind.session.work.LatestJob;
import mastermind.solver.lies.FittingRule;
import mastermind.solver.search.Budget;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.FixWords;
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
        } else if (!isAllowed(game)) {
            refuseCode(code.get());
        } else if (game.isFull() && entry.purpose() == Entry.Purpose.WHOLE_ROW) {
            warn(Words.text("warning.full", Position.MAX_ROWS), false, List.of());
        } else if (entry.purpose() == Entry.Purpose.GUESS
                && RowHistory.of(game).firstWith(code.get()).isPresent()) {
            warn(
                    Words.text(
                            "warning.playedBefore",
                            RowHistory.of(game)
                                            .firstWith(code.get())
                                            .orElseThrow()
                                            .value()
                                    + 1),
                    true,
                    List.of());
        } else if (entry.purpose() == Entry.Purpose.ANSWER) {
            answer(code.get());
        } else if (entry.purpose().takesFeedback && entry.draft().keys().hasWhitesAlone()) {
            warn(words().text("warning.whitesAlone"), false, List.of());
        } else {
            submit(new Clue(code.get(), entry.draft().keys().feedback()));
        }
    }

    /** A row with no warning is submitted as usual. */
    public void enterAnyway() {
        if (warned.get().filter(now -> now.warning().canOverride()).isPresent()) {
            commit(entered(session.game()));
        } else {
            submit();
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

    /** Enters the warned row under the changed rules. */
    public void applyFix(RuleFix fix) {
        if (warned.get().stream()
                .flatMap(now -> now.warning().fixes().stream())
                .anyMatch(offered -> offered.value() == fix)) {
            Game game = session.game();
            if (isAllowed(game)) {
                commit(entered(game).fixed(fix));
            } else {
                // The row was refused before its feedback was looked at, so it is checked anew.
                Entry entry = session.entry();
                session.play(game.fixed(fix));
                session.enter(entry);
                submit();
            }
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
        Optional<Code> secret =
                game.maker().secret().filter(code -> scored && game.canScoreItself() && isWrongFor(code, clue));
        if (secret.isPresent()) {
            Optional<Scoring> other = entered(game).position().otherScoringFor(secret.get());
            warn(
                    Words.text(
                            "warning.misScored",
                            words().feedback(game.against(secret.get()).rules().due(clue, secret.get()))),
                    true,
                    other.stream().map(RuleFix.class::cast).toList());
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
            fixSearch.search(budget -> fixesFor(clue, position, budget), fixes -> {
                if (warned.get().equals(asked)) {
                    warn(reason, true, fixes);
                }
            });
        } else if (scored && game.rules().isFullTotalWithoutWin(clue)) {
            show(new EntryState.Warning(Sentence.plain(words().text("warning.wasItTheCode")), true, List.of(), true));
        } else if (needsAScore()) {
            warn(Words.text("warning.untouchedScore", words().feedback(clue.feedback())), true, List.of());
        } else {
            commit(entered(game));
        }
    }

    /** Returns whether to ask about a score that the player has not touched. It is asked once, and with the secret at hand there is no need. */
    private boolean needsAScore() {
        Entry entry = session.entry();
        return entry.purpose().takesFeedback
                && !entry.purpose().isAside()
                && !entry.scored()
                && !session.game().canScoreItself()
                && warned.get().isEmpty();
    }

    /** Under an unknown scoring, a row is wrong if no one rule gives it together with the other rows. */
    private boolean isWrongFor(Code secret, Clue clue) {
        Game game = session.game();
        return !game.against(secret).rules().fits(clue, secret) && entered(game).showsWrongRows(secret);
    }

    /** The misreadings under which every row fits, and one scoring: the likeliest that fits, or else one that can give this feedback. */
    private static List<RuleFix> fixesFor(Clue clue, Position position, Budget budget) {
        List<RuleFix> fitting = FittingRule.all(position, fix -> true, budget).stream()
                .map(FittingRule::fix)
                .toList();
        Stream<RuleFix> possible = RuleFix.causes().stream()
                .filter(fix -> fix.applyTo(position)
                        .filter(fixed -> clue.flawOn(fixed.rules()).isEmpty())
                        .isPresent());
        return Stream.concat(
                        Stream.concat(fitting.stream(), possible)
                                .filter(Scoring.class::isInstance)
                                .limit(1),
                        fitting.stream().filter(Misreading.class::isInstance))
                .toList();
    }

    /** A person's game may have other rules than those chosen, so each change that lets the code in is offered. */
    private void refuseCode(Code code) {
        Game game = session.game();
        Names names = Names.onScreen(game);
        boolean secret = session.entry().purpose().isForTheSecret();
        boolean zero = !game.rules().leadingZero() && code.colourAt(0) == 0;
        List<RuleFix> fixes = zero
                ? List.of(Misreading.GUESSES_MAY_START_WITH_ZERO, Misreading.ALLOW_LEADING_ZERO)
                : List.of(Misreading.GUESSES_MAY_REPEAT, Misreading.ALLOW_REPEATS);
        warn(
                zero
                        ? Words.text("warning.leadingZero", names.colour(0))
                        : Words.text(
                                secret ? "warning.secretRepeats" : "warning.repeat",
                                names.colour(code.repeatedColour().orElseThrow())),
                false,
                fixes.stream()
                        .skip(secret ? 1 : 0)
                        .filter(fix -> game.maker().isPerson()
                                && fix.applyTo(game.position()).isPresent())
                        .toList());
    }

    private boolean isAllowed(Game game) {
        return session.entry()
                .draft()
                .code()
                .filter(
                        session.entry().purpose().isForTheSecret()
                                ? game.rules()::allowsSecret
                                : game.rules()::allowsGuess)
                .isPresent();
    }

    /** Where a row is wrong, the answer is a code and the one row that is flagged. */
    private void answer(Code code) {
        Game game = session.game();
        Set<RowIndex> flagged = session.notes().flagged();
        List<Integer> against = List.copyOf(game.position().wrongRows(code).keySet());
        Optional<Integer> trusted = against.stream()
                .filter(row -> game.maker().lies() == 0 || !flagged.contains(new RowIndex(row)))
                .findFirst();
        if (game.maker().lies() > 0 && flagged.size() != 1) {
            warn(words().text("warning.flagOneRow"), false, List.of());
        } else if (trusted.isEmpty()) {
            commit(entered(game));
        } else {
            if (warned.get()
                    .filter(old -> !old.spotlight().equals(Spotlight.NONE))
                    .isEmpty()) {
                session.countWrongAnswer();
            }
            refuseAnswer(code, trusted.get());
        }
    }

    private void refuseAnswer(Code answer, int row) {
        Game game = session.game();
        Clue clue = game.position().row(row);
        warn(
                (game.maker().lies() > 0
                                ? Words.text(
                                                "warning.othersAreTrue",
                                                Names.boardRows(List.copyOf(
                                                        session.notes().flagged())))
                                        + " "
                                : "")
                        + Words.text(
                                "warning.wrongAnswer",
                                Names.of(game).number(row),
                                words().feedback(game.position()
                                        .scoredFor(answer)
                                        .rules()
                                        .due(clue, answer)),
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
                palette.sentence(Words.sentences(
                        reason,
                        fixes.stream()
                                .filter(Scoring.class::isInstance)
                                .map(fix ->
                                        Words.text("warning.otherScoring", new FixWords(words()).habit((Scoring) fix)))
                                .collect(Collectors.joining()))),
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
