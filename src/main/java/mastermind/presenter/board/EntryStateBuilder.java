package mastermind.presenter.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.DraftKeys;
import mastermind.game.Game;
import mastermind.game.RowHistory;
import mastermind.game.Turn;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Draws up the entry row's state from the session and the findings. */
final class EntryStateBuilder {
    private final SessionState now;
    private final Game game;
    private final Entry entry;
    private final Findings findings;
    private final Optional<Knowledge> knowledge;
    private final Palette palette;

    EntryStateBuilder(BackgroundAnalysis.Moment moment) {
        now = moment.session();
        findings = moment.findings();
        knowledge = moment.known();
        game = now.game();
        entry = now.entry();
        palette = Palette.of(game);
    }

    EntryState entry(Optional<EntryState.Warning> warning) {
        Entry.Purpose purpose = entry.purpose();
        boolean guessing =
                purpose == Entry.Purpose.GUESS || purpose == Entry.Purpose.ANSWER || purpose == Entry.Purpose.WHOLE_ROW;
        boolean advised = now.showsEverything() && guessing;
        DraftKeys keys = entry.draft().keys();
        String note = advised ? note() : "";
        return new EntryState(
                switch (purpose) {
                    case CLOSED -> EntryState.Place.NOWHERE;
                    case SECRET -> EntryState.Place.SHIELD;
                    case GUESS, ANSWER, FEEDBACK, WHOLE_ROW, CORRECTION -> EntryState.Place.ROW;
                },
                entry.row(),
                purpose.takesPegs,
                purpose.takesFeedback,
                Words.of("entry.action", purpose),
                faces(),
                guessing ? now.saved().notes().held() : Set.of(),
                keys.feedback(),
                keys.hasWhitesAlone() ? keys.counts().white() : 0,
                game.maker().isPerson() ? keyChoices(keys) : List.of(),
                entry.cursor(),
                purpose.isAside() && game.turn() != Turn.FRIEND_HIDES,
                guessing
                        && game.rules()
                                .tries()
                                .equals(OptionalInt.of(game.rows().size() + 1)),
                game.isOver() && purpose == Entry.Purpose.CLOSED,
                advised ? coloursOut() : Set.of(),
                note,
                warning,
                Words.sentences(
                        warning.map(shown -> shown.reason().spoken()).orElse(""),
                        isUntouched() ? news() : "",
                        spokenRow(),
                        note,
                        spokenCursor()));
    }

    /** Under a rule of totals, a win has to be said apart. */
    private List<Choice<Feedback>> keyChoices(DraftKeys keys) {
        Rules rules = game.rules();
        List<Choice<Feedback>> choices = new ArrayList<>();
        for (FeedbackKind kind : FeedbackKind.values()) {
            if ((rules.feedback() == FeedbackKind.WHOLE && kind != FeedbackKind.SLOTS)
                    || kind == rules.feedback()
                    || kind == FeedbackKind.UNKNOWN) {
                choices.add(new Choice<>(
                        keys.as(kind).feedback(), palette.words().textOf("keysKnown", kind), kind == keys.kind()));
            }
        }
        if (rules.feedback() == FeedbackKind.TOTAL) {
            Feedback win = rules.told(rules.win());
            choices.add(new Choice<>(win, Words.text("entry.wasTheCode"), win.equals(keys.feedback())));
        }
        return List.copyOf(choices);
    }

    /** In a match between two people, a secret is entered hidden. */
    private List<Face> faces() {
        boolean hidden = game.turn() == Turn.FRIEND_HIDES
                && game.origin()
                        .match()
                        .filter(match -> match.computer().isEmpty())
                        .isPresent();
        return palette.of(entry.draft()).stream()
                .map(face -> hidden && !face.equals(Face.EMPTY) ? Face.HIDDEN : face)
                .toList();
    }

    private boolean isUntouched() {
        return !entry.purpose().isAside()
                && entry.draft().filled() <= now.saved().notes().held().size();
    }

    private String spokenRow() {
        String row = Words.of("entry.spoken", entry.purpose(), entry.row().value() + 1, Palette.spoken(faces()));
        return Words.sentences(
                row,
                entry.purpose().takesFeedback
                        ? palette.words().feedback(entry.draft().keys().feedback()) + "."
                        : "");
    }

    private String spokenCursor() {
        if (entry.isOnPeg()) {
            return Words.text(
                    now.saved().notes().held().contains(entry.cursor()) ? "entry.atHeldSlot" : "entry.atSlot",
                    entry.cursor() + 1);
        }
        if (entry.hasMarks()) {
            return Words.text("entry.atMark", entry.cursor() - entry.pegs() + 1);
        }
        return palette.words().text(entry.cursor() == entry.pegs() ? "entry.atBlack" : "entry.atWhite");
    }

    /** A remark on the guess, such as that it was played before. It does not stop the row from being entered. */
    private String note() {
        Optional<RowIndex> earlier = entry.draft().code().flatMap(RowHistory.of(game)::firstWith);
        if (earlier.isPresent()) {
            return Words.text("warning.playedBefore", earlier.get().value() + 1);
        }
        return now.allowsForLies(findings) ? "" : rowAgainstDraft();
    }

    private Set<Integer> coloursOut() {
        return knowledge.stream()
                .flatMap(known -> IntStream.range(0, game.rules().colours())
                        .filter(known::isOut)
                        .boxed())
                .collect(Collectors.toUnmodifiableSet());
    }

    private String rowAgainstDraft() {
        return entry.draft().code().stream()
                .flatMapToInt(code -> game.position().rowAgainst(code).stream())
                .mapToObj(clue ->
                        Words.text("entry.cannotBeSecret", Names.of(game).number(clue)))
                .collect(Collectors.joining());
    }

    private String news() {
        int rows = game.rows().size();
        if (rows == 0 || game.isPuzzle()) {
            return "";
        }
        Feedback keys = game.rows().get(rows - 1).clue().feedback();
        String scored = Words.text(
                "entry.lastRow", rows, String.join(", ", palette.words().meaning(keys)));
        return now.showsCheating(findings) ? scored + " " + Words.text("verdict.noCode") : scored;
    }
}
