package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import mastermind.game.Ending;
import mastermind.game.Level;
import mastermind.game.Opponent;
import mastermind.game.PuzzleSetter;
import mastermind.game.Turn;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;
import mastermind.window.setup.GameMenus;
import mastermind.wording.ProgressWords;

/** In this kind of game the rows are given, and the player works out the one code that fits them. */
final class PuzzleGame extends GameKind {
    private final PuzzleSetter setter;

    PuzzleGame(Shared shared) {
        super(shared);
        setter = (PuzzleSetter) game.maker();
    }

    @Override
    protected void write() {
        if (game.isOver()) {
            ended();
        } else if (game.turn() == Turn.COMPUTER_COMPOSES) {
            title("puzzle.making");
        } else {
            titled(name());
            boolean atStake = setter.stake().isPresent() && !now.saved().isDecided();
            add(
                    text(setter.lies() > 0 ? "puzzle.findTheWrongRow" : "puzzle.task"),
                    atStake ? text("puzzle.rated") : "",
                    ProgressWords.effect(now.saved(), shared.progress()));
            offerHint();
        }
    }

    @Override
    public List<Part> commands() {
        // The copied rows never hold the answer, so a puzzle can be copied before it is solved.
        String comment = setter.lies() > 0 ? text("puzzle.wrongRowComment") + "\n" : "";
        return List.of(
                super.commands().get(0),
                button(
                                "command.copyPuzzle",
                                () -> shared.copy(
                                        comment + GameWriter.copy(game, Format.TYPED), text("notice.puzzleCopied")))
                        .enabledIf(!game.rows().isEmpty()));
    }

    @Override
    Part opponents(GameMenus menus) {
        boolean onTheLadder = setter.series() == PuzzleSetter.Series.LADDER;
        boolean wrongRow = setter.series() == PuzzleSetter.Series.WRONG_ROW;
        Optional<Opponent> level = game.opponent().filter(any -> setter.series() == PuzzleSetter.Series.LEVEL);
        return menus.opponents(
                level.map(chosen -> textOf("opponent", (Level) chosen))
                        .orElse(text(onTheLadder ? "series.ladder" : wrongRow ? "series.wrongRow" : "puzzle.practice")),
                level,
                List.of(
                        button(
                                        "series.ladderChoice",
                                        onTheLadder
                                                ? () -> {}
                                                : () -> shared.starter()
                                                        .start(shared.newGames().onTheLadder(Optional.empty()), ""))
                                .tickedIf(onTheLadder),
                        button(
                                        "series.wrong-row",
                                        wrongRow
                                                ? () -> {}
                                                : () -> shared.starter()
                                                        .start(shared.newGames().withWrongRow(game), ""))
                                .tickedIf(wrongRow)));
    }

    private String name() {
        if (setter.series() == PuzzleSetter.Series.PRACTICE) {
            return setter.practised().map(lesson -> textOf("technique", lesson)).orElse(text("puzzle.practice"));
        }
        return setter.lies() > 0
                ? text("series.wrong-row")
                : setter.level().map(level -> textOf("puzzle.level", level)).orElse(text("puzzle.title"));
    }

    private void ended() {
        tone = game.isWon() ? Tone.GOOD : Tone.NEUTRAL;
        titled(game.isWon() ? text("puzzle.solved") : textOf("ending", Ending.GAVE_UP));
        if (game.isWon()) {
            add(
                    now.saved().aided()
                            ? text("today.helped")
                            : text("today.solved", now.saved().wrongAnswers() + 1));
        }
        offerWhatFollows("again.puzzle", List.of());
    }
}
