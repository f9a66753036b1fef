package mastermind.pictures;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import mastermind.game.Game;
import mastermind.notation.Alphabets;
import mastermind.notation.Format;
import mastermind.notation.GameWriter;
import mastermind.presenter.Presenters;
import mastermind.presenter.menu.CustomGame;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Face;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.testing.RandomClues;
import mastermind.ui.Player;

/** Photographs every mode and state, on the classic and the largest board, in both themes. */
public final class Gallery {
    private static final Path FOLDER = Path.of("target/pictures");
    private static final List<String> IN_DOCS =
            List.of("classic-cheating-light", "contest-midgame-dark", "classic-review-light");

    private final Player player;
    private final Presenters app;
    private final String preset;
    private final Board board;
    private final Clues rows;

    private Gallery(Player player, String preset, Board board, int rowCount) {
        this.player = player;
        this.preset = preset;
        this.board = board;
        app = player.app;
        rows = RandomClues.honest(board, rowCount, new Random(5));
    }

    /** The arguments, if any, are the window's width and height. */
    public static void main(String[] size) throws Exception {
        for (String preset : List.of("CLASSIC", "CONTEST")) {
            try (Player player = new Player(Files.createTempDirectory(FOLDER, "home"))) {
                player.interact(() -> {
                    player.stage.setWidth(
                            size.length > 0 ? Integer.parseInt(size[0]) : preset.equals("CLASSIC") ? 1080 : 1366);
                    player.stage.setHeight(size.length > 0 ? Integer.parseInt(size[1]) : 720);
                });
                Gallery gallery = preset.equals("CLASSIC")
                        ? new Gallery(player, preset, Board.CLASSIC, 3)
                        : new Gallery(player, preset, new Board(10, 100), 22);
                gallery.breakACode();
                gallery.makeACode();
                gallery.assist();
            }
        }
        for (String name : size.length > 0 ? List.<String>of() : IN_DOCS) {
            Files.copy(
                    FOLDER.resolve(name + ".png"), Path.of("docs", name + ".png"), StandardCopyOption.REPLACE_EXISTING);
        }
        System.exit(0);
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
    }

    private void makeACode() {
        photograph("make", () -> {
            app.setup.chooseMode("MAKE");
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
        Clue slip = new Clue(rows.row(0).guess(), new Feedback(1, 3));
        photograph(
                "cheating",
                () -> {
                    if (longGame.size() == 0) {
                        app.imports.openExample("one-slip");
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
            write(
                    image,
                    FOLDER.resolve(
                            preset.toLowerCase(Locale.ROOT) + "-" + state + (dark ? "-dark" : "-light") + ".png"));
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
