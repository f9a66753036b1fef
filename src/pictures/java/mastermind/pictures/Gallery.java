package mastermind.pictures;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javafx.scene.image.WritableImage;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.rules.Rules;
import mastermind.store.Settings;
import mastermind.window.Buttons;
import mastermind.window.frame.Presenters;
import mastermind.window.view.Player;
import mastermind.wording.Words;

/**
 * This program photographs every state of the window, by following the script {@code src/pictures/states.txt}. It
 * prints each label that is cut off.
 */
public final class Gallery {
    private static final Path FOLDER = Path.of("target/pictures");
    private static final Path SCRIPT = Path.of("src/pictures/states.txt");
    private static final int MILLIS_TO_DRAW = 150;

    private final Player player;
    private final Presenters app;

    private Gallery(Player player) {
        this.player = player;
        app = player.app;
    }

    /**
     * The arguments are the window's width and height, and then perhaps the code of a language. Without them it has its
     * usual size, and each picture in the docs is renewed.
     */
    public static void main(String[] arguments) throws Exception {
        boolean forDocs = arguments.length == 0;
        int width = forDocs ? Settings.DEFAULT.width() : Integer.parseInt(arguments[0]);
        int height = forDocs ? Settings.DEFAULT.height() : Integer.parseInt(arguments[1]);
        String language = arguments.length > 2 ? arguments[2] : "";
        Path folder = Files.createDirectories(FOLDER.resolve(width + "x" + height + language));
        try (Player player = Player.inWindowOf(width, height, MadeUpResults.homeIn(FOLDER, Rules.CLASSIC))) {
            Gallery gallery = new Gallery(player);
            player.interact(() -> gallery.app.shared.preferences().change(settings -> settings.withLanguage(language)));
            for (String line : Files.readAllLines(SCRIPT)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] state = line.split(": ", 2);
                    Path picture = folder.resolve(state[0] + ".png");
                    Path inDocs = Path.of("docs").resolve(picture.getFileName());
                    gallery.photograph(state[1].split("; "), picture);
                    if (forDocs && Files.exists(inDocs)) {
                        Files.copy(picture, inDocs, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
        System.exit(0);
    }

    private void photograph(String[] steps, Path picture) {
        for (String step : steps) {
            player.interact(() -> take(step)).sleep(MILLIS_TO_DRAW);
            player.awaitIdle();
        }
        player.await(
                "the end of all searches",
                () -> app.screen().parts().noneMatch(part -> part.label().equals(Words.text("hint.waiting"))));
        WritableImage image = Player.onFx(() -> player.stage.getScene().snapshot(null));
        Png.write(image, picture);
        player.cutLabels().forEach(label -> System.out.println(picture.getFileName() + " cuts off: " + label));
    }

    private void take(String step) {
        String[] words = step.split(" ", 2);
        String rest = words[words.length - 1];
        Game game = app.shared.session().game();
        switch (words[0]) {
            case "type" -> type(rest);
            case "play" -> {
                app.board.draft().clear();
                type(rest);
                app.board.entry().submit();
            }
            case "win" -> {
                app.board.draft().use(game.maker().secret().orElseThrow());
                app.board.entry().submit();
            }
            case "paste" -> app.imports.paste(rest.replace(" / ", "\n"));
            case "open" -> app.imports.open(rest);
            case "custom" -> Buttons.startCustom(app, rest);
            case "note" -> app.board.notes().cycle(new Notes.Cell(rest.charAt(0) - '1', rest.charAt(1) - '1'));
            default -> Buttons.press(app, step);
        }
    }

    private void type(String keys) {
        keys.chars().forEach(key -> app.board.draft().type(Character.toString(key)));
    }
}
