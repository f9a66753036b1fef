package mastermind.presenter.setup;

import java.util.Arrays;
import java.util.Comparator;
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
                .filter(preset -> preset.isOfferedIn(mode))
                .map(preset ->
                        new Choice<>(preset, Words.of("preset.choice", preset), preset.rules.equals(game.rules())))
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
                .map(opponent -> Words.text(
                        "bar.game", mode.daily().isPresent() ? Words.text("daily.short") : board, name(opponent)))
                .orElse(mode.lesson().isPresent() ? Words.text("learn.title") : board);
        String seed = mode.replaySeed().stream()
                .filter(dealt -> mode.daily().isEmpty())
                .mapToObj(String::valueOf)
                .findAny()
                .orElse("");
        return new SetupState(
                Choice.among("mode", mode.kind()),
                title,
                now.lies() > mode.lies()
                        ? Words.text("bar.maySlip", Names.rules(game.rules()))
                        : Names.rules(game.rules()),
                boards,
                opponents,
                mode.isScoredByHand(),
                seed,
                now.canUndo(),
                now.canRedo());
    }

    /** The modes are in the order of their shortcuts, and Puzzles stands beside Play. */
    public List<Choice<Mode.Kind>> modesAsShown() {
        return modes.stream()
                .sorted(Comparator.comparing(
                        mode -> mode.value() != Mode.Kind.BREAK && mode.value() != Mode.Kind.PUZZLE))
                .toList();
    }

    private static String name(Opponent opponent) {
        return opponent.match(
                maker -> Words.of("maker.name", maker),
                strength -> Words.of("strength.name", strength),
                level -> Words.of("level.name", level));
    }

    private static String description(Opponent opponent) {
        return opponent.match(
                maker -> Words.of("maker.choice", maker),
                strength -> Words.of("strength.choice", strength),
                level -> Words.of("level.choice", level));
    }
}
