package mastermind.presenter.board;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.game.Turn;
import mastermind.presenter.state.Palette;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Draws up the entry row's state from the session and the findings. */
final class EntryStateBuilder {
    private final SessionState now;
    private final Game game;
    private final Entry entry;
    private final Findings findings;

    EntryStateBuilder(SessionState now, Findings findings) {
        this.now = now;
        this.findings = findings;
        game = now.game();
        entry = now.entry();
    }

    EntryState entry(Optional<EntryState.Hold> hold) {
        Entry.Purpose purpose = entry.purpose();
        boolean advised =
                now.showsEverything() && (purpose == Entry.Purpose.GUESS || purpose == Entry.Purpose.WHOLE_ROW);
        return new EntryState(
                purpose.takesPegs,
                purpose.takesFeedback,
                Words.of("entry.title", purpose, entry.row().value() + 1),
                Palette.of(now.game().pegSet()).of(entry.draft()),
                entry.draft().keys(),
                entry.cursor(),
                purpose.isAside() && game.turn() != Turn.FRIEND_HIDES,
                game.isOver() && purpose == Entry.Purpose.CLOSED,
                purpose.takesPegs || game.mode().playerGuesses(),
                Palette.of(now.game().pegSet()).all(),
                advised ? coloursOut() : Set.of(),
                advised && !findings.provesCheating() ? rowAgainstDraft() : "",
                hold,
                entry.draft().isBlank() && !purpose.isAside() ? news() : "");
    }

    private Set<Integer> coloursOut() {
        return findings.knowledge().stream()
                .flatMap(known -> IntStream.range(0, game.board().colours())
                        .filter(known::isOut)
                        .boxed())
                .collect(Collectors.toUnmodifiableSet());
    }

    private String rowAgainstDraft() {
        return entry.draft().code().stream()
                .flatMapToInt(code -> game.clues().firstRowAgainst(code).stream())
                .mapToObj(clue ->
                        Words.text("entry.cannotBeSecret", Names.of(game).number(clue)))
                .collect(Collectors.joining());
    }

    private String news() {
        int rows = game.rows().size();
        if (rows == 0) {
            return "";
        }
        String scored = Words.text(
                "entry.lastRow",
                rows,
                Names.feedback(game.rows().get(rows - 1).clue().feedback()));
        return now.showsCheating(findings)
                ? scored + " " + Words.of("verdict.cheating", game.mode().kind())
                : scored;
    }
}
