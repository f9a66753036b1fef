package mastermind.presenter.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.wording.CountWords;
import mastermind.wording.Names;
import mastermind.wording.ReviewWords;
import mastermind.wording.Words;

/** Draws up the board's state from the session and the findings. */
final class BoardStateBuilder {
    /** A board with no row limit still shows this many rows of holes. */
    private static final int LEAST_ROWS = 10;

    private final SessionState now;
    private final Game game;
    private final Findings findings;
    private final Palette palette;
    private final Names names;
    private final Optional<Code> secret;
    private final boolean over;

    BoardStateBuilder(SessionState now, Findings findings) {
        this.now = now;
        this.findings = now.showsEverything() ? findings : Findings.NOTHING;
        game = now.game();
        palette = Palette.of(now.game().pegSet());
        names = Names.onScreen(game);
        secret = game.knownSecret();
        over = game.isOver();
    }

    BoardState board() {
        List<RowState> rows = new ArrayList<>();
        List<RowIndex> clueRows = game.clueRows();
        while (rows.size() < game.rows().size()) {
            RowIndex row = new RowIndex(rows.size());
            rows.add(played(row, clueRows.indexOf(row)));
        }
        game.unscored()
                .ifPresent(guess -> rows.add(
                        RowState.plain(new RowIndex(rows.size()), palette.of(guess), Optional.empty(), Set.of())));
        int played = rows.size();
        while (rows.size() < game.mode().limit().orElse(LEAST_ROWS)) {
            rows.add(RowState.plain(
                    new RowIndex(rows.size()),
                    Collections.nCopies(game.board().pegs(), Face.EMPTY),
                    Optional.empty(),
                    Set.of(RowState.Mark.VACANT)));
        }
        List<Face> hidden =
                Collections.nCopies(game.mode().hidesHints() ? game.board().pegs() : 0, Face.HIDDEN);
        // An evasive maker has no secret, so any code that fits stands in for it.
        Optional<Code> shown = secret.or(
                () -> findings.smallest().filter(code -> over && game.mode().hidesHints()));
        String caption = Words.text(secret.isEmpty() && shown.isPresent() ? "board.oneThatFits" : "board.secret");
        return new BoardState(List.copyOf(rows), played, shown.map(palette::of).orElse(hidden), caption, palette.all());
    }

    /** {@code clue} is -1 for a row that is set aside. */
    private RowState played(RowIndex row, int clue) {
        Clue said = game.row(row).clue();
        Entry entry = now.entry();
        boolean editing =
                entry.purpose() == Entry.Purpose.CORRECTION && entry.row().equals(row);
        Optional<Feedback> truth = secret.filter(code -> !said.fits(code))
                .map(code -> said.correctedFor(code).feedback());
        Set<RowState.Mark> marks = EnumSet.noneOf(RowState.Mark.class);
        List<String> notes = new ArrayList<>();
        BiConsumer<RowState.Mark, String> mark = (kind, note) -> {
            marks.add(kind);
            notes.add(note);
        };
        if (editing) {
            marks.add(RowState.Mark.EDITING);
        }
        if (clue < 0) {
            mark.accept(RowState.Mark.SET_ASIDE, Words.text("row.setAside"));
        }
        if (over && clue >= 0 && said.claimsWin() && truth.isEmpty()) {
            marks.add(RowState.Mark.WINNING);
        }
        truth.ifPresent(feedback -> mark.accept(
                RowState.Mark.MIS_SCORED,
                Words.text(game.mode().isScoredByHand() ? "row.misScored" : "row.lie", Names.feedback(feedback))));
        findings.explanation()
                .filter(found -> found.conflict().contains(clue))
                .ifPresent(found -> mark.accept(RowState.Mark.CONFLICT, Words.text("row.conflict")));
        findings.explanation()
                .filter(found -> found.firstImpossibleRow() == clue)
                .ifPresent(found -> mark.accept(RowState.Mark.FIRST_IMPOSSIBLE, Words.text("row.firstImpossible")));
        Optional<RowState.Review> review = Optional.ofNullable(findings.grades().get(clue))
                .map(grade -> new ReviewWords(grade, said.guess(), names))
                .map(words -> new RowState.Review(words.skill(), words.headline(), words.detail()));
        Draft shown = editing ? entry.draft() : Draft.of(said);
        String count = clue < 0
                ? ""
                : findings.countAfter(clue + 1).map(CountWords::brief).orElse("");
        return new RowState(
                row,
                palette.of(shown),
                Optional.of(shown.keys()),
                count,
                Set.copyOf(marks),
                String.join(" ", notes),
                review,
                actions(clue < 0),
                editing ? entry.cursor() : -1);
    }

    private List<RowState.Action> actions(boolean setAside) {
        boolean byHand = game.mode().isScoredByHand();
        return Arrays.stream(RowState.Action.values())
                .filter(action -> switch (action) {
                    case CORRECT, DELETE -> byHand;
                    case SET_ASIDE -> byHand && !setAside;
                    case RESTORE -> setAside;
                    case REUSE -> now.entry().purpose().takesPegs;
                    case WHY -> secret.isPresent();
                    case RETRY -> over;
                })
                .toList();
    }
}
