package mastermind.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.files.Example;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.VerdictState.Command;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Face;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.store.Settings;
import mastermind.testing.CustomGames;
import mastermind.testing.RandomPositions;
import mastermind.ui.Player;
import mastermind.wording.Words;

/** Photographs every mode and state, on three boards and in both themes. */
public final class Gallery {
    private static final Path FOLDER = Path.of("target/pictures");
    private static final Map<Preset, Rules> BOARDS =
            Map.of(Preset.CLASSIC, Rules.CLASSIC, Preset.SUPER, new Rules(5, 8), Preset.CONTEST, new Rules(10, 100));
    private static final List<String> IN_DOCS = List.of(
            "classic-hint-light",
            "classic-cheating-dark",
            "contest-midgame-dark",
            "classic-review-light",
            "classic-puzzle-light",
            "classic-today-light");

    private final Player player;
    private final Presenters app;
    private final Preset preset;
    private final Rules rules;
    private final Position rows;
    private final Path folder;

    private Gallery(Player player, Preset preset, Path folder) {
        this.player = player;
        this.preset = preset;
        this.folder = folder;
        rules = BOARDS.get(preset);
        app = player.app;
        rows = RandomPositions.honest(rules, preset == Preset.CONTEST ? 22 : 3, new Random(5));
    }

    /** The arguments, if any, are the window's width and height, and then the boards. Without any, the docs get their pictures. */
    public static void main(String[] arguments) throws Exception {
        int width = arguments.length > 0 ? Integer.parseInt(arguments[0]) : Settings.DEFAULT.width();
        int height = arguments.length > 0 ? Integer.parseInt(arguments[1]) : Settings.DEFAULT.height();
        List<Preset> named = Stream.of(arguments)
                .skip(2)
                .map(name -> Preset.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
        Path folder = Files.createDirectories(FOLDER.resolve(width + "x" + height));
        for (Preset preset : named.isEmpty() ? new TreeSet<>(BOARDS.keySet()) : named) {
            try (Player player = Player.inWindowOf(width, height, MadeUpResults.homeIn(FOLDER, BOARDS.get(preset)))) {
                Gallery gallery = new Gallery(player, preset, folder);
                gallery.play();
                gallery.endings();
                gallery.liar();
                gallery.puzzles();
                gallery.makeACode();
                gallery.assist();
                gallery.oddBoards();
            }
        }
        for (String name : arguments.length > 0 ? List.<String>of() : IN_DOCS) {
            Files.copy(
                    folder.resolve(name + ".png"), Path.of("docs", name + ".png"), StandardCopyOption.REPLACE_EXISTING);
        }
        System.exit(0);
    }

    private void play() {
        photograph("empty", () -> app.setup.chooseBoard(preset));
        photograph("wrong-note", () -> {
            rows.rows().stream().limit(3).forEach(clue -> submit(clue.guess()));
            app.draft.place(3);
            app.draft.place(5);
            app.notes.toggleHold(0);
            Stream.of(
                            new Notes.Cell(Notes.ANY_SLOT, 0),
                            new Notes.Cell(1, 2),
                            new Notes.Cell(0, 3),
                            new Notes.Cell(0, 3))
                    .forEach(app.notes::cycle);
            perform(Command.HINT);
        });
        photograph("where", app.notes::clear, () -> perform(Command.HINT));
        photograph(
                "hint",
                () -> IntStream.range(0, 3).forEach(step -> {
                    perform(Command.HINT);
                    app.hints.perform(HintState.Action.NOTE);
                    app.hints.perform(HintState.Action.NEXT);
                }));
        photograph("rating", () -> app.draft.fillRest(1), () -> perform(Command.RATE));
        photograph(
                "solver",
                () -> perform(Command.SHOW_SOLVER),
                () -> submit(rows.row(1).guess()));
        photograph(
                "codes",
                () -> player.lookup("#tab-codes").queryAs(ToggleButton.class).fire());
        photograph("give-up", () -> perform(Command.GIVE_UP));
    }

    private void endings() {
        photograph("lost", () -> perform(Command.GIVE_UP), app.verdict::confirm);
        Code secret = Code.of(
                app.rows.state.get().secret().stream().mapToInt(Face::colour).toArray());
        String seed = app.setup.state.get().seed();
        photograph("last-row", () -> replay("4", seed));
        photograph("review", () -> replay("", seed), () -> submit(secret));
        if (preset == Preset.CLASSIC) {
            photograph("why", () -> player.lookup("#why").queryButton().fire());
            photograph("statistics", () -> menu("Statistics"));
            photograph("custom", () -> menu("Custom game…"));
            photograph("how-to-play", () -> menu("How to play"));
            photograph("shortcuts", () -> menu("Keyboard shortcuts"));
            photograph("peg-sets", () -> menu("Make or change a set…"));
        }
        photograph("friend", () -> app.setup.chooseOpponent(Maker.FRIEND));
    }

    private void liar() {
        photograph(
                "liar",
                () -> app.setup.startCustom(CustomGames.of(
                        "" + rules.pegs(),
                        "" + rules.colours(),
                        true,
                        FeedbackKind.WHOLE,
                        Optional.of(Maker.LIAR),
                        "",
                        "7")));
        for (Clue clue : RandomPositions.honest(rules, 5, new Random(5)).rows()) {
            player.interact(() -> submit(clue.guess()));
            player.awaitIdle();
        }
        photograph(
                "flagged",
                () -> app.rows.perform(RowState.Action.FLAG, new RowIndex(1)),
                () -> perform(Command.HINT, Command.HINT));
        photograph(
                "which-lie",
                () -> submit(ComputerMaker.dealt(rules, Maker.LIAR, 7).secret().orElseThrow()));
        photograph("the-lie", () -> app.lieQuestion.answer(new RowIndex(1)));
    }

    private void puzzles() {
        if (preset == Preset.CONTEST) {
            return;
        }
        photograph("today", app.today::show);
        photograph(
                "puzzle",
                () -> app.setup.chooseMode(Mode.PUZZLE),
                () -> app.setup.chooseBoard(preset),
                () -> app.setup.chooseOpponent(Level.MEDIUM));
        photograph("wrong-answer", () -> submit(rows.row(0).guess()));
        photograph(
                "walk-through",
                () -> perform(Command.GIVE_UP),
                app.verdict::confirm,
                () -> perform(Command.WALK_THROUGH));
        if (preset == Preset.CLASSIC) {
            photograph("learn", () -> menu(Words.text("learn.scoring")));
            photograph("lesson", () -> app.learn.start(Lesson.COMPARE_PEGS));
            photograph(
                    "lesson-solved",
                    () -> submit(Lesson.COMPARE_PEGS.game().maker().secret().orElseThrow()));
        }
    }

    private void makeACode() {
        photograph("make", () -> app.setup.chooseMode(Mode.MAKE), () -> app.setup.chooseBoard(preset));
    }

    private void assist() {
        photograph("import", () -> paste(rows));
        photograph(
                "mending",
                () -> app.imports.paste("1122 1 black\n".repeat(57) + "134 2 white\n3526 1 black 2 white\n".repeat(2)));
        photograph("midgame", () -> paste(rows), app.imports::accept);
        photograph("appending", () -> paste(rows));
        if (preset == Preset.SUPER) {
            photograph("deeper", () -> paste(rows.first(2)), app.imports::accept);
        }
        photograph("warning", () -> {
            app.draft.fillRest(0);
            app.draft.addKeyPegs(0, 2);
            app.entry.submit();
        });
        Position honest = RandomPositions.honest(rules, preset == Preset.CONTEST ? 99 : 4, new Random(5));
        Runnable open = preset == Preset.CLASSIC
                ? () -> app.imports.openExample(Example.ONE_SLIP)
                : () -> paste(honest.with(new Clue(honest.row(0).guess(), Feedback.of(1, 3))));
        photograph("cheating", open, app.imports::accept);
        photograph(
                "repairs", () -> player.lookup("#other-repairs").queryButton().fire());
        photograph("proof", () -> perform(Command.SHOW_PROOF));
        photograph("revealed", () -> perform(Command.REVEAL), () -> submit(rules.randomCode(new Random(5))));
        photograph(
                "two-slips",
                () -> paste(RandomPositions.withSlips(
                        RandomPositions.honest(rules, 2 * honest.size(), new Random(5))
                                .first(Math.min(100, 2 * honest.size())),
                        2,
                        new Random(5))),
                app.imports::accept);
        photograph(
                "partial",
                () -> paste(RandomPositions.partlyForgotten(RandomPositions.honest(rules, 7, new Random(5)), 3)),
                app.imports::accept,
                () -> app.draft.useKeys(FeedbackKind.TOTAL.of(rules.win())));
    }

    /** The labels, or the pegs, that need the most room. */
    private void oddBoards() {
        switch (preset) {
            case CLASSIC ->
                photograph(
                        "named",
                        () -> app.imports.paste("red red green blue | 1 0\nyellow purple orange red | 0 3"),
                        app.imports::accept,
                        () -> app.pegSets.choose("Six colours and the empty hole"));
            case SUPER ->
                photograph("named", () -> paste(rows), app.imports::accept, () -> app.pegSets.choose("Hasbro’s eight"));
            default ->
                photograph(
                        "longest",
                        () -> paste(
                                RandomPositions.honest(new Rules(Rules.MAX_PEGS, rules.colours()), 3, new Random(5))),
                        app.imports::accept);
        }
        photograph("correcting", () -> app.rows.correct(new RowIndex(1), 2));
    }

    private void replay(String limit, String seed) {
        app.setup.startCustom(CustomGames.of(
                "" + rules.pegs(),
                "" + rules.colours(),
                true,
                FeedbackKind.WHOLE,
                Optional.of(Maker.HONEST),
                limit,
                seed));
        rows.rows().stream().limit(3).forEach(clue -> submit(clue.guess()));
    }

    private void perform(Command... commands) {
        Stream.of(commands).forEach(app.verdict::perform);
    }

    private void menu(String label) {
        player.menuItem(label).fire();
    }

    private void submit(Code guess) {
        app.draft.use(guess);
        app.entry.submit();
    }

    private void paste(Position position) {
        String text = GameWriter.copy(Game.copiedFrom(position, Alphabets.fromOne(rules.colours())), Format.TYPED);
        app.imports.paste(text.replaceFirst("colours: 6\n", ""));
    }

    private void photograph(String state, Runnable... steps) {
        for (Runnable step : steps) {
            player.interact(step).sleep(250);
        }
        if (steps.length > 1) {
            closeDialogs();
        }
        player.awaitIdle();
        player.await(
                "the deeper guesses",
                () -> app.solver
                        .guesses
                        .get()
                        .filter(shown -> shown.figures().endsWith("…"))
                        .isEmpty());
        player.await(
                "the rating",
                () -> app.rating
                        .state
                        .get()
                        .filter(shown -> shown.text().spoken().endsWith("…"))
                        .isEmpty());
        for (boolean dark : new boolean[] {true, false}) {
            player.interact(() -> app.settings.chooseDark(dark)).sleep(100);
            WritableImage image = Player.onFx(() -> Window.getWindows()
                    .get(Window.getWindows().size() - 1)
                    .getScene()
                    .snapshot(null));
            Png.write(image, folder.resolve(Words.id(preset) + "-" + state + (dark ? "-dark" : "-light") + ".png"));
        }
        closeDialogs();
    }

    private void closeDialogs() {
        player.interact(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != player.stage)
                .forEach(Window::hide));
    }
}
