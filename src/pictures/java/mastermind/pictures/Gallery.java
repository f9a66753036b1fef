package mastermind.pictures;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Result;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.presenter.Presenters;
import mastermind.presenter.files.Example;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Face;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.store.Store;
import mastermind.testing.RandomClues;
import mastermind.ui.Player;
import mastermind.wording.Words;

/** Photographs every mode and state, on the classic and the largest board, in both themes. */
public final class Gallery {
    private static final Path FOLDER = Path.of("target/pictures");
    private static final List<String> IN_DOCS =
            List.of("classic-cheating-light", "contest-midgame-dark", "classic-review-light");

    private final Player player;
    private final Presenters app;
    private final Preset preset;
    private final Board board;
    private final Clues rows;

    private Gallery(Player player, Preset preset, Board board, int rowCount) {
        this.player = player;
        this.preset = preset;
        this.board = board;
        app = player.app;
        rows = RandomClues.honest(board, rowCount, new Random(5));
    }

    /** The arguments, if any, are the window's width and height. */
    public static void main(String[] size) throws Exception {
        Files.createDirectories(FOLDER);
        for (Preset preset : List.of(Preset.CLASSIC, Preset.CONTEST)) {
            boolean classic = preset == Preset.CLASSIC;
            Board board = classic ? Board.CLASSIC : new Board(10, 100);
            int width = size.length > 0 ? Integer.parseInt(size[0]) : classic ? 1040 : 1366;
            int height = size.length > 0 ? Integer.parseInt(size[1]) : classic ? 750 : 720;
            try (Player player = Player.inWindowOf(width, height, homeWithResults(board))) {

                Gallery gallery = new Gallery(player, preset, board, classic ? 3 : 22);
                gallery.breakACode();
                gallery.makeACode();
                gallery.assist();
                gallery.oddBoard();
            }
        }
        for (String name : size.length > 0 ? List.<String>of() : IN_DOCS) {
            Files.copy(
                    FOLDER.resolve(name + ".png"), Path.of("docs", name + ".png"), StandardCopyOption.REPLACE_EXISTING);
        }
        System.exit(0);
    }

    /** Made-up results, so that the statistics have something to show. */
    private static Path homeWithResults(Board board) throws IOException {
        Path home = Files.createTempDirectory(FOLDER, "home");
        Random random = new Random(3);
        try (Store store = new Store(home, problem -> {})) {
            for (int game = 0; game < 30; game++) {
                int guesses = 2 * board.pegs() - 5 + random.nextInt(3) + random.nextInt(4);
                store.record(new Result(game, board, Maker.HONEST, game % 10 > 0, guesses, false));
            }
        }
        return home;
    }

    /** The labels, or the pegs, that need the most room. */
    private void oddBoard() {
        if (board.equals(Board.CLASSIC)) {
            photograph(
                    "named",
                    () -> app.imports.paste("red red green blue | 1 0\nyellow purple orange red | 0 3"),
                    app.imports::accept);
        } else {
            Clues clues = RandomClues.honest(new Board(Board.MAX_PEGS, board.colours()), 3, new Random(5));
            photograph("longest", () -> paste(clues), app.imports::accept);
        }
        photograph("correcting", () -> app.rows.correct(new RowIndex(1), 2));
    }

    private void breakACode() {
        photograph("empty", () -> app.setup.chooseBoard(preset));
        photograph("hints", () -> {
            rows.rows().stream().limit(3).forEach(clue -> submit(clue.guess()));
            IntStream.range(0, 4).forEach(rung -> app.verdict.perform(VerdictState.Command.HINT));
        });
        photograph("lost", () -> app.verdict.perform(VerdictState.Command.GIVE_UP));
        Code secret = Code.of(
                app.rows.state.get().secret().stream().mapToInt(Face::colour).toArray());
        photograph("review", () -> {
            app.setup.startCustom(new CustomGame(
                    "" + board.pegs(),
                    "" + board.colours(),
                    true,
                    true,
                    "",
                    app.setup.state.get().seed()));
            rows.rows().stream().limit(3).forEach(clue -> submit(clue.guess()));
            submit(secret);
        });
        photograph(
                "why", () -> ((Hyperlink) player.lookup("#row-2").lookup(".why").query()).fire());
        photograph("statistics", () -> menu("Statistics"));
        photograph("custom", () -> menu("Custom game…"));
        photograph("how-to-play", () -> menu("How to play"));
        photograph("shortcuts", () -> menu("Keyboard shortcuts"));
        photograph("about", () -> menu("About"));
    }

    private void makeACode() {
        photograph("make", () -> {
            app.setup.chooseMode(Mode.Kind.MAKE);
            app.setup.chooseBoard(preset);
        });
        photograph("won", () -> {
            app.draft.addKeyPegs(board.pegs(), 0);
            app.entry.submit();
        });
    }

    private void assist() {
        photograph("import", () -> paste(rows));
        photograph("midgame", () -> paste(rows), app.imports::accept);
        photograph("held", () -> {
            app.draft.fillRest(0);
            app.draft.addKeyPegs(0, 2);
            app.entry.submit();
        });
        Clues longGame = new Clues(
                board,
                board.pegs() == 4
                        ? List.of()
                        : RandomClues.honest(board, 100, new Random(5)).rows());
        Clue slip = new Clue(rows.row(0).guess(), Feedback.of(1, 3));
        photograph(
                "cheating",
                () -> {
                    if (longGame.size() == 0) {
                        app.imports.openExample(Example.ONE_SLIP);
                    } else {
                        paste(longGame.without(0).with(slip));
                    }
                },
                app.imports::accept);
    }

    private void submit(Code guess) {
        app.draft.use(guess);
        app.entry.submit();
    }

    private void paste(Clues clues) {
        String text = GameWriter.copy(Game.copiedFrom(clues, Alphabets.fromOne(board.colours())), Format.TYPED);
        app.imports.paste(text.replaceFirst("colours: 6\n", ""));
    }

    private void menu(String label) {
        player.lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> label.equals(item.getText()))
                .forEach(MenuItem::fire);
    }

    private void photograph(String state, Runnable... steps) {
        for (Runnable step : steps) {
            player.interact(step).sleep(500);
        }
        if (steps.length > 1) {
            closeDialogs();
        }
        player.awaitIdle();
        for (boolean dark : new boolean[] {true, false}) {
            player.interact(() -> app.settings.chooseDark(dark)).sleep(200);
            WritableImage image = Player.onFx(() -> Window.getWindows()
                    .get(Window.getWindows().size() - 1)
                    .getScene()
                    .snapshot(null));
            write(image, FOLDER.resolve(Words.id(preset) + "-" + state + (dark ? "-dark" : "-light") + ".png"));
        }
        closeDialogs();
    }

    private void closeDialogs() {
        player.interact(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != player.stage)
                .forEach(Window::hide));
    }

    private static void write(WritableImage image, Path file) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
