package mastermind.presenter.setup;

import java.util.Arrays;
import java.util.List;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.state.Choice;
import mastermind.session.SessionState;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The choices that make a game. The opponents are code-makers or strengths, and there are none in Assist. */
public record SetupState(
        List<Choice> modes,
        String board,
        List<Choice> boards,
        String opponent,
        List<Choice> opponents,
        String seed,
        boolean canUndo,
        boolean canRedo) {
    static SetupState of(SessionState now) {
        Game game = now.game();
        Mode mode = game.mode();
        List<Choice> boards = Arrays.stream(Preset.values())
                .map(preset -> new Choice(preset.name(), Words.of("preset", preset), preset.board.equals(game.board())))
                .toList();
        List<Choice> opponents = mode.asBreak()
                .map(terms -> Choice.among("maker.choice", terms.maker()))
                .or(() -> mode.asMake().map(terms -> Choice.among("strength.choice", terms.strength())))
                .orElse(List.of());
        String opponent = mode.asBreak()
                .map(terms -> Words.of("maker.name", terms.maker()))
                .or(() -> mode.asMake().map(terms -> Words.of("strength.name", terms.strength())))
                .orElse("");
        String seed = mode.asBreak()
                .filter(terms -> terms.maker() != Maker.FRIEND)
                .map(terms -> String.valueOf(terms.seed()))
                .orElse("");
        return new SetupState(
                Choice.among("mode", mode.kind()),
                Names.board(game.board()),
                boards,
                opponent,
                opponents,
                seed,
                now.canUndo(),
                now.canRedo());
    }
}
