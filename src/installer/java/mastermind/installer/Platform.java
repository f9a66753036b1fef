package mastermind.installer;

import java.util.List;

/** Where jpackage puts things on each system, and what it is told there. */
enum Platform {
    LINUX("assets/icon.png", "mastermind", "lib/app", "lib/runtime/bin/java"),
    MAC("assets/icon.icns", "mastermind.app", "Contents/app", "Contents/runtime/Contents/Home/bin/java"),
    WINDOWS("assets/icon.ico", "mastermind", "app", "runtime/bin/java.exe");

    final String icon;
    final String image;
    final String jars;
    final String java;

    Platform(String icon, String image, String jars, String java) {
        this.icon = icon;
        this.image = image;
        this.jars = jars;
        this.java = java;
    }

    static Platform current() {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return WINDOWS;
        }
        return system.startsWith("Mac") ? MAC : LINUX;
    }

    List<String> imageArguments() {
        return switch (this) {
            case LINUX -> List.of();
            case MAC -> List.of("--mac-package-name", "Master-Mind");
            case WINDOWS -> List.of("--add-launcher", "mastermind-cli=src/installer/console.properties");
        };
    }

    List<String> packageArguments() {
        return this == WINDOWS
                ? List.of(
                        "--win-menu",
                        "--win-menu-group",
                        "Master-Mind",
                        "--win-dir-chooser",
                        "--file-associations",
                        "src/installer/saved-game.properties")
                : List.of();
    }
}
