package mastermind.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import mastermind.testing.ChildJava;
import mastermind.testing.Texts;
import mastermind.window.view.Player;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a whole process shows. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class ProcessTest {
    private static final String ACCENTED = "\"$(printf 'partie-\\303\\251.mastermind')\"";

    @TempDir
    Path home;

    /** Opens a file in a window, then prints the problems and the settings. */
    public static void main(String[] file) throws Exception {
        try (Player player = new Player(Path.of("."))) {
            player.interact(() -> player.app.imports.open(file[0]));
            player.await(
                    "a problem",
                    () -> !player.app.shared.notices().problems.get().isEmpty());
            System.out.println(player.app.shared.notices().problems.get() + " " + player.app.shared.settings());
        }
        System.exit(0);
    }

    @Test
    void aCommandNamesTheLocaleThatCannotSpellAFile() throws Exception {
        assertThat(ChildJava.run(home, "LC_ALL=C \"$JAVA\" mastermind.Main solve " + ACCENTED))
                .contains("the locale’s encoding, US-ASCII", "LC_ALL=C.UTF-8")
                .endsWith("exit 2");
    }

    @Test
    void aNameThatTheLocaleCannotSpellCostsTheWindowNothingElse() throws Exception {
        Files.writeString(
                home.resolve("settings.txt"), "mastermind-settings: 1\nrecent.0=/partie-é.mastermind\ntheme=dark\n");
        String headless =
                " -Dtestfx.headless=true -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw ";

        assertThat(ChildJava.run(
                        home, "LC_ALL=C \"$JAVA\"" + headless + getClass().getName() + " " + ACCENTED))
                .contains("LC_ALL=C.UTF-8", "dark=true")
                .endsWith("exit 0");
        assertThat(Texts.read(home.resolve("settings.txt"))).contains("motion=off", "recent.0=/partie-é.mastermind");
    }

    @Test
    void aFailureAtLaunchLeavesItsStackTraceInTheLog() throws Exception {
        assertThat(ChildJava.run(home, "\"$JAVA\" -Dglass.platform=None -Dprism.order=none mastermind.Main"))
                .contains("could not be opened", home.resolve("errors.log").toString())
                .endsWith("exit 1");
        assertThat(Texts.read(home.resolve("errors.log"))).contains("\tat com.sun.javafx");
    }
}
