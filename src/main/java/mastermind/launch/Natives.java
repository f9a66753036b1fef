package mastermind.launch;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Application;

/**
 * This class checks whether the jar holds JavaFX's native libraries for this machine, and whether they can work under
 * this Java. The title in the jar's manifest lists the machines, by the names of JavaFX's classifiers.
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

    /**
     * Returns whether this Java lets JavaFX paint. JavaFX 21 paints through {@code Unsafe}, which Java may forbid from
     * version 23 on, and the window then stays blank. The manifest's specification version is that of JavaFX.
     */
    static boolean suitThisJava() {
        if (Application.class.getModule().isNamed()
                || !Objects.requireNonNullElse(Natives.class.getPackage().getSpecificationVersion(), "21")
                        .startsWith("21")) {
            return true;
        }
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            unsafe.getMethod("arrayBaseOffset", Class.class).invoke(instance.get(null), int[].class);
            return true;
        } catch (ReflectiveOperationException forbidden) {
            return false;
        }
    }

    static boolean suit(String title, String system, String processor) {
        String family = system.startsWith("Windows")
                ? "win"
                : system.startsWith("Mac") ? "mac" : system.toLowerCase(Locale.ROOT);
        return List.of(title.split(" "))
                .contains(processor.matches("amd64|x86_64") ? family : family + "-" + processor);
    }
}
