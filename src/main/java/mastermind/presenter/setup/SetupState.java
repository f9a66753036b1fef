package mastermind.presenter.setup;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.presenter.state.Choice;
import mastermind.session.SessionState;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The choices that make a game. The opponents are code-makers or strengths, and there are none in Assist. */
public record SetupState(
        List<Choice<Mode.Kind>> modes,
        String title,
        String rules,
        List<Choice<Preset>> boards,
        List<Choice<Opponent>> opponents,
        boolean scoredByHand,
        String seed,
        boolean canUndo,
        boolean canRedo) {
    static SetupState of(SessionState now) {
        Game game = now.game();
        Mode mode = game.mode();
        List<Choice<Preset>> boards = Arrays.stream(Preset.values())
                .map(preset ->
                        new Choice<>(preset, Words.of("preset.choice", preset), preset.board.equals(game.board())))
                .toList();
        List<Choice<Opponent>> opponents = mode.opponents().stream()
                .filter(each -> each != Maker.SHADY || mode.allowsAccusing())
                .map(each ->
                        new Choice<>(each, description(each), mode.opponent().equals(Optional.of(each))))
                .toList();
        String board = boards.stream()
                .filter(Choice::selected)
                .findFirst()
                .map(preset -> Words.of("preset.name", preset.value()))
                .orElse(Words.text("bar.custom"));
        String title = mode.opponent()
                .map(opponent -> Words.text("bar.game", board, name(opponent)))
                .orElse(board);
        String seed =
                mode.replaySeed().stream().mapToObj(String::valueOf).findAny().orElse("");
        return new SetupState(
                Choice.among("mode", mode.kind()),
                title,
                now.lies() > mode.lies()
                        ? Words.text("bar.maySlip", Names.rules(game.board()))
                        : Names.rules(game.board()),
                boards,
                opponents,
                mode.isScoredByHand(),
                seed,
                now.canUndo(),
                now.canRedo());
    }

    private static String name(Opponent opponent) {
        return opponent.match(maker -> Words.of("maker.name", maker), strength -> Words.of("strength.name", strength));
    }

    private static String description(Opponent opponent) {
        return opponent.match(
                maker -> Words.of("maker.choice", maker), strength -> Words.of("strength.choice", strength));
    }
}
