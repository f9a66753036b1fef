package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import mastermind.game.Maker;
import mastermind.testing.ChildJava;
import mastermind.testing.Texts;
import mastermind.window.Buttons;
import mastermind.window.files.Example;
import mastermind.window.frame.Presenters;
import mastermind.wording.Language;
import mastermind.wording.Words;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * This test adds the system's language as one file, whose every word is half as long again, and opens the smallest
 * window.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class LongLabelsTest {
    /** Prints each label that is cut short or outside the window, in one state after another. */
    public static void main(String[] none) throws Exception {
        try (Player player = Player.inWindowOf(900, 600, Path.of("."))) {
            Presenters app = player.app;
            List<Runnable> steps = List.of(
                    () -> Buttons.press(app, Words.of("opponent.choice", Maker.SHADY)),
                    app.board.entry()::submit,
                    () -> {
                        app.board.draft().fillRest();
                        app.board.entry().submit();
                        Buttons.press(app, "command.hint");
                    },
                    () -> Buttons.press(app, "command.best"),
                    () -> Buttons.press(app, "command.giveUp", "command.giveUp"),
                    () -> Buttons.press(app, "today.name"),
                    () -> Buttons.press(app, "mode-make"));
            for (Runnable step : steps) {
                player.interact(step);
                printSpoiled(player);
            }
            for (Example example : List.of(Example.ONE_SLIP, Example.CONTEST)) {
                player.interact(() -> {
                    app.shared.notices().remark("");
                    app.imports.openExample(example);
                });
                player.await(
                        "the example", () -> !app.shared.notices().remark.get().isEmpty());
                printSpoiled(player);
            }

            System.out.println(player.text("#bar-new"));
        }
        System.exit(0);
    }

    private static void printSpoiled(Player player) {
        player.awaitIdle();
        player.cutLabels().forEach(label -> System.out.println("spoiled: " + label));
    }

    @Test
    void noLabelIsCutShort(@TempDir Path home) throws Exception {
        String name = Language.MESSAGES.replace('.', '/') + ".properties";
        Files.createDirectories(home.resolve(name).getParent());
        Files.write(
                home.resolve(name.replace("messages", "messages_fi")),
                Texts.read(Path.of("src/main/resources", name))
                        .lines()
                        .map(line -> line.matches("(date|gap|language).*") ? line : lengthened(line))
                        .toList());
        String headless =
                " -Duser.language=fi -Dtestfx.headless=true -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw -Djavafx.animation.pulse=20 -XX:TieredStopAtLevel=1 ";

        assertThat(ChildJava.run(
                        home,
                        "CLASSPATH=.:$CLASSPATH \"$JAVA\"" + headless
                                + getClass().getName()))
                .contains("NewNe gamega")
                .doesNotContain("spoiled")
                .endsWith("exit 0");
    }

    /** Each word gets its first half again, but for those that are syntax. */
    private static String lengthened(String line) {
        int text = line.indexOf('=') + 1;
        return line.substring(0, text)
                + Pattern.compile("(?<!,)\\b[A-Za-z]{2,}")
                        .matcher(line.substring(text))
                        .replaceAll(word -> word.group()
                                + word.group().substring(0, (word.group().length() + 1) / 2));
    }
}
