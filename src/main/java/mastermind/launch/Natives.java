package mastermind.launch;

import java.util.List;
import java.util.Locale;
import javafx.application.Application;

/**
 * This class checks whether the jar holds JavaFX's native libraries for this machine. The title in the jar's manifest
 * lists the machines, by the names of JavaFX's classifiers.
 */
final class Natives {
    private Natives() {}

    static boolean suitThisMachine() {
        String title = Natives.class.getPackage().getImplementationTitle();
        // Outside the jar there is no title, and a Java with JavaFX of its own needs none of ours.
        return title == null
                || Application.class.getModule().isNamed()
                || suit(title, System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
    }

    static boolean suit(String title, String system, String processor) {
        String family = system.startsWith("Windows")
                ? "win"
                : system.startsWith("Mac") ? "mac" : system.toLowerCase(Locale.ROOT);
        return List.of(title.split(" "))
                .contains(processor.matches("amd64|x86_64") ? family : family + "-" + processor);
    }
}
