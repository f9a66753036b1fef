package mastermind.launch;

import java.util.List;
import java.util.Locale;
import javafx.application.Application;

/** The machines for which the jar holds JavaFX's native libraries. Its manifest's title names them, as JavaFX's classifiers do. */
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
