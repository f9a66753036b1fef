package mastermind.presenter.setup;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.PuzzleSetter;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.session.SessionState;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/**
 * The choices that make a game. The opponents are code-makers, strengths or levels, and there are none in Assist. No
 * mode is selected for a game with a key of its own. {@code scored} has the rules, where their scoring can be chosen.
 */
public record SetupState(
        List<Choice<Mode>> modes,
        String title,
        String rules,
        List<Choice<Preset>> boards,
        List<Choice<Opponent>> opponents,
        List<Choice<PuzzleSetter.Series>> series,
        List<Choice<OptionalInt>> tries,
        Optional<Rules> scored,
        String seed,
        boolean canUndo,
        boolean canRedo) {
    private static final int FEWEST_TRIES_OFFERED = 3;
    private static final int MOST_TRIES_OFFERED = 12;

    static SetupState of(SessionState now) {
        Game game = now.game();
        List<Choice<Preset>> boards = Arrays.stream(Preset.values())
                .filter(preset -> preset.isOfferedIn(game.mode()))
                .map(preset ->
                        new Choice<>(preset, Words.of("preset.choice", preset), preset.isTickedFor(game.rules())))
                .toList();
        List<Choice<Opponent>> opponents = game.mode().opponents().stream()
                .filter(each -> each != Level.HARD || each == PuzzleSetter.hardest(game.rules()))
                .filter(each -> each != Maker.SHADY || game.maker().allowsAccusing())
                .map(each -> new Choice<>(
                        each, description(each), chosenOpponent(game).equals(Optional.of(each))))
                .toList();

        List<Choice<PuzzleSetter.Series>> series = Stream.of(PuzzleSetter.Series.LADDER, PuzzleSetter.Series.WRONG_ROW)
                .filter(each -> game.isPuzzle())
                .map(each -> new Choice<>(
                        each,
                        Words.text(
                                each == PuzzleSetter.Series.LADDER ? "series.ladderChoice" : "series.wrongRowChoice"),
                        ((PuzzleSetter) game.maker()).series() == each))
                .toList();

        String seed = game.maker().replaySeed().stream()
                .filter(dealt -> game.origin().ownKey().isEmpty())
                .mapToObj(String::valueOf)
                .findAny()
                .orElse("");
        String rules = Words.text(
                "bar.facts",
                Palette.of(game).words().board(game.rules(), true),
                game.known().stated().size(),
                game.maker().isPerson() ? game.rules().tries().orElse(0) : 0);
        return new SetupState(
                Choice.among("mode", game.mode()).stream()
                        .map(mode -> new Choice<>(
                                mode.value(),
                                mode.label(),
                                mode.selected() && game.origin().ownKey().isEmpty()))
                        .toList(),
                title(game, boardName(game, boards), series),
                now.lies() > game.maker().lies() ? Words.text("bar.maySlip", rules) : rules,
                boards,
                opponents,
                series,
                game.isPuzzle() ? List.of() : tries(game),
                Optional.of(game.rules()).filter(any -> !game.isPuzzle() && any.feedback() != FeedbackKind.BLACK),
                seed,
                now.canUndo(),
                now.canRedo());
    }

    private static String boardName(Game game, List<Choice<Preset>> boards) {
        return boards.stream()
                .filter(Choice::selected)
                .findFirst()
                .map(preset -> Words.of("preset.name", preset.value()))
                .orElse(
                        game.isPuzzle()
                                ? Words.text(
                                        "bar.size",
                                        game.rules().pegs(),
                                        game.rules().colours())
                                : Words.text("bar.custom"));
    }

    private static String title(Game game, String board, List<Choice<PuzzleSetter.Series>> series) {
        if (game.origin().match().isPresent()) {
            return Words.text("bar.game", board, Words.text("match.title"));
        }
        if (game.origin().lesson().isPresent()) {
            return Words.text("learn.title");
        }
        String which = game.origin()
                .daily()
                .map(daily -> ProgressWords.day(daily.day(), false))
                .orElse(board);
        return series.stream()
                .filter(Choice::selected)
                .findFirst()
                .map(chosen ->
                        Words.text(chosen.value() == PuzzleSetter.Series.LADDER ? "series.ladder" : "series.wrongRow"))
                .or(() -> game.opponent().map(SetupState::name))
                .map(against -> Words.text("bar.game", which, against))
                .orElse(board);
    }

    /** The level of a puzzle on the ladder, and the maker in a match, were not chosen by the player. */
    static Optional<Opponent> chosenOpponent(Game game) {
        return game.opponent()
                .filter(any -> game.origin().match().isEmpty())
                .filter(any ->
                        !(game.maker() instanceof PuzzleSetter setter) || setter.series() == PuzzleSetter.Series.LEVEL);
    }

    /** The first is no limit, or against a maker the usual one. */
    private static List<Choice<OptionalInt>> tries(Game game) {
        OptionalInt chosen = game.rules().tries();
        OptionalInt usual = game.maker().isPerson() ? OptionalInt.empty() : ComputerMaker.usualTries(game.rules());
        return Stream.concat(
                        Stream.of(usual),
                        IntStream.concat(
                                        IntStream.rangeClosed(FEWEST_TRIES_OFFERED, MOST_TRIES_OFFERED),
                                        chosen.stream())
                                .sorted()
                                .mapToObj(OptionalInt::of))
                .distinct()
                .map(each -> new Choice<>(
                        each,
                        each.isEmpty()
                                ? Words.text("tries.none")
                                : Words.text(each.equals(usual) ? "tries.usual" : "tries.some", each.getAsInt()),
                        each.equals(chosen)))
                .toList();
    }

    /** The modes are in the order of their shortcuts, and Puzzles stands beside Play. */
    public List<Choice<Mode>> modesAsShown() {
        return modes.stream()
                .sorted(Comparator.comparing(mode -> mode.value() != Mode.BREAK && mode.value() != Mode.PUZZLE))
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
