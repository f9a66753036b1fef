package mastermind.window.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Game;
import mastermind.game.RowHistory;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Flaw;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.session.Entry;
import mastermind.session.hint.HelpRequest;
import mastermind.session.work.LatestJob;
import mastermind.solver.lies.FittingRule;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.Tone;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Words;

/**
 * This class checks the entry row when it is submitted, and writes the small card that says why a row was held back. A
 * score is not refused merely because it contradicts earlier rows.
 */
public final class EntryPresenter extends CardWriter {
    /** A warning lasts while the game, the draft and the help that was asked for stay as they were. */
    private record Warning(List<?> about, String reason, List<Part> buttons, Spotlight spotlight) {}

    private static final String ANYWAY = "entry.anyway";

    private final LatestJob fixSearch;
    private Optional<Warning> warning = Optional.empty();

    EntryPresenter(Shared shared) {
        super(shared, "warning");
        fixSearch = shared.newJob();
        session.state.onChange(() -> warning = warning.filter(old -> old.about().equals(situation())));
    }

    public EntryState state() {
        return EntryState.of(session.state.get());
    }

    @Override
    protected void write() {
        warning.ifPresentOrElse(
                shown -> {
                    tone = Tone.WARNING;
                    add(shown.reason());
                    foot.addAll(shown.buttons());
                    spotlight = shown.spotlight();
                },
                this::remark);
    }

    public void submit() {
        refresh();
        Entry entry = now.entry();
        Optional<Code> code = entry.draft().code();
        Optional<RowIndex> earlier = code.flatMap(RowHistory.of(game)::firstWith);
        if (entry.purpose() == Entry.Purpose.CLOSED) {
            return;
        }
        if (code.isEmpty()) {
            warn(text("warning.emptySlot", entry.draft().colours().indexOf(Draft.EMPTY) + 1));
        } else if (!(entry.purpose().isForTheSecret()
                ? game.rules().allowsSecret(code.get())
                : game.rules().allowsGuess(code.get()))) {
            refuseCode(code.get());
        } else if (game.isFull() && entry.purpose() == Entry.Purpose.WHOLE_ROW) {
            warn(text("warning.full", Position.MAX_ROWS));
        } else if (entry.purpose() == Entry.Purpose.GUESS
                && game.rules().isHard()
                && !withLies().allows(code.get())) {
            refuseInHardMode(code.get());
        } else if (entry.purpose() == Entry.Purpose.GUESS && earlier.isPresent()) {
            warn(text("warning.playedBefore", earlier.get().value() + 1), anyway());
        } else if (entry.purpose() == Entry.Purpose.ANSWER) {
            answer(code.get());
        } else if (entry.purpose().takesFeedback) {
            checkScore(new Clue(code.get(), entry.draft().keys().feedback()));
        } else {
            commit(entered());
        }
    }

    /** Enters a row in spite of its warning, if the warning allows that. Any other row is submitted as usual. */
    public void enterAnyway() {
        warning.stream()
                .flatMap(shown -> shown.buttons().stream())
                .map(Part.Button.class::cast)
                .filter(button -> button.id().equals(ANYWAY))
                .findAny()
                .map(Part.Button::action)
                .orElse(this::submit)
                .run();
    }

    /** Takes back what Escape takes back: a warning, a correction under way, or else the help that is open. */
    public void cancel() {
        if (warning.isEmpty()
                && !session.entry().purpose().isAside()
                && session.state.get().help().kind() != HelpRequest.Kind.CLOSED) {
            shared.hints().close();
        }
        warning = Optional.empty();
        session.resumeTurn();
        navigation.changed();
    }

    /** With help on, a guess that cannot be the secret gets a remark. That does not stop it from being entered. */
    private void remark() {
        Entry entry = now.entry();
        entry.draft()
                .code()
                .filter(code -> now.showsSolver(findings)
                        && entry.purpose().takesPegs
                        && !entry.purpose().isAside())
                .ifPresent(code -> {
                    Optional<RowIndex> earlier = RowHistory.of(game).firstWith(code);
                    if (earlier.isPresent()) {
                        say("warning.playedBefore", earlier.get().value() + 1);
                    } else if (!now.allowsForLies(findings)) {
                        game.position()
                                .rowAgainst(code)
                                .ifPresent(clue -> say("entry.cannotBeSecret", names.number(clue)));
                    }
                });
    }

    private void checkScore(Clue clue) {
        Entry entry = now.entry();
        Optional<Flaw> flaw = clue.flawOn(game.rules());
        // Under an unknown scoring, a row is wrong if no one rule gives it together with the other rows.
        Optional<Code> against = game.maker()
                .secret()
                .filter(secret -> game.canScoreItself()
                        && !game.against(secret).rules().fits(clue, secret)
                        && entered().showsWrongRows(secret));
        if (entry.draft().keys().hasWhitesAlone()) {
            warn(text("warning.whitesAlone"));
        } else if (against.isPresent()) {
            offerFixes(
                    text(
                            "warning.misScored",
                            names.feedback(game.against(against.get()).rules().due(clue, against.get()))),
                    entered().position().otherScoringFor(against.get()).stream().toList());
        } else if (flaw.isPresent()) {
            refuseScore(clue, flaw.get());
        } else if (game.rules().isFullTotalWithoutWin(clue)) {
            DraftKeys win = DraftKeys.of(game.rules().told(game.rules().win()));
            warn(
                    text("warning.wasItTheCode"),
                    button(
                            "entry.wasTheCode",
                            () -> commit(entry.with(entry.draft().with(win)).appliedTo(game))),
                    new Part.Button(ANYWAY, text("entry.notTheCode"), () -> commit(entered())));
        } else if (!entry.purpose().isAside() && !entry.scored() && !game.canScoreItself() && warning.isEmpty()) {
            // A score that the player has not touched is asked about once. With the secret at hand there is no need.
            warn(text("warning.untouchedScore", names.feedback(clue.feedback())), anyway());
        } else {
            commit(entered());
        }
    }

    /** Says why no code can earn the score, and adds the rules that would give it once they have been found. */
    private void refuseScore(Clue clue, Flaw flaw) {
        String reason = textOf("flaw", flaw, game.rules().pegs());
        Position position = entered().position();
        List<?> about = situation();
        warn(reason, anyway());
        fixSearch.search(budget -> FittingRule.fixesFor(clue, position, budget), fixes -> {
            if (warning.isPresent() && about.equals(situation())) {
                offerFixes(reason, fixes);
            }
        });
    }

    private void offerFixes(String reason, List<? extends RuleFix> fixes) {
        String otherScoring = fixes.stream()
                .filter(Scoring.class::isInstance)
                .map(fix -> Words.sentences(text("warning.otherScoring"), names.scoring((Scoring) fix)))
                .collect(Collectors.joining());
        warn(
                Words.sentences(reason, otherScoring),
                Stream.concat(
                                Stream.of(anyway()),
                                fixes.stream()
                                        .map(fix -> new Part.Button(
                                                "fix",
                                                names.action(fix),
                                                () -> commit(entered().fixed(fix)))))
                        .toArray(Part[]::new));
    }

    /**
     * A person's game may have other rules than those that were chosen, so each change that lets the code in is
     * offered.
     */
    private void refuseCode(Code code) {
        Entry entry = now.entry();
        boolean zero = !game.rules().leadingZero() && code.colourAt(0) == 0;
        Stream<RuleFix> fixes = zero
                ? Stream.of(Misreading.GUESSES_MAY_START_WITH_ZERO, Misreading.ALLOW_LEADING_ZERO)
                : Stream.of(Misreading.GUESSES_MAY_REPEAT, Misreading.ALLOW_REPEATS);
        warn(
                zero
                        ? text("warning.leadingZero", names.colour(0))
                        : text(
                                "warning.repeat",
                                names.colour(code.repeatedColour().orElseThrow())),
                fixes.skip(entry.purpose().isForTheSecret() ? 1 : 0)
                        .filter(fix -> game.maker().isPerson()
                                && fix.applyTo(game.position()).isPresent())
                        .map(fix -> new Part.Button("fix", names.action(fix), () -> {
                            // The row was refused before its score was looked at, so it is checked anew.
                            session.play(game.fixed(fix));
                            session.enter(entry);
                            submit();
                        }))
                        .toArray(Part[]::new));
    }

    private Position withLies() {
        return game.position().withLies(game.maker().lies());
    }

    /** Names the first rows that the guess does not fit. It takes one more than the maker may lie about. */
    private void refuseInHardMode(Code guess) {
        List<Integer> against = game.position().wrongRows(guess).keySet().stream()
                .limit(game.maker().lies() + 1L)
                .toList();
        show(new Warning(
                situation(),
                Words.sentences(
                        text("warning.hard"),
                        Words.sentences(against.stream()
                                .map(row -> new ExplanationWords(game.position(), names).rulesOut(row, guess)))),
                List.of(),
                Spotlight.onClues(game, against)));
    }

    /** Checks the answer to a puzzle. Where a row is wrong, the answer is a code and the one row that is flagged. */
    private void answer(Code code) {
        Set<RowIndex> flagged = game.maker().lies() > 0 ? session.notes().flagged() : Set.of();
        Optional<Integer> against = game.position().wrongRows(code).keySet().stream()
                .filter(row -> !flagged.contains(new RowIndex(row)))
                .findFirst();
        if (flagged.size() != game.maker().lies()) {
            warn(text("warning.flagOneRow"));
        } else if (against.isEmpty()) {
            commit(entered());
        } else {
            // Submitting the same wrong answer again does not count twice.
            if (warning.filter(old -> !old.spotlight().equals(Spotlight.NONE)).isEmpty()) {
                session.countWrongAnswer();
            }
            show(new Warning(
                    situation(),
                    new ExplanationWords(game.position(), names).rulesOut(against.get(), code),
                    List.of(),
                    Spotlight.onClues(game, List.of(against.get()))));
        }
    }

    private Part anyway() {
        return button(ANYWAY, () -> commit(entered()));
    }

    private Game entered() {
        return session.entry().appliedTo(session.game());
    }

    private void commit(Game next) {
        warning = Optional.empty();
        if (next.equals(session.game())) {
            session.resumeTurn();
        } else if (session.entry().purpose().isAside()) {
            session.play(next);
        } else {
            session.submit(next);
        }
        navigation.changed();
    }

    private void warn(String reason, Part... buttons) {
        show(new Warning(situation(), reason, List.of(buttons), Spotlight.NONE));
    }

    private void show(Warning shown) {
        warning = Optional.of(shown);
        // The cursor goes back to the start, so that another code can be typed over the one that was refused.
        if (!session.entry().purpose().takesFeedback
                && session.entry().draft().code().isPresent()) {
            session.enter(session.entry().at(0));
        }
        navigation.changed();
    }

    private List<?> situation() {
        return List.of(
                session.game(), session.entry().draft(), session.state.get().help());
    }
}
