package mastermind.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Mode;
import mastermind.game.NamedSet;
import mastermind.game.SavedGame;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.SetText;
import mastermind.notation.text.Spelling;

/** This format stores the settings as a version line followed by Java properties. */
final class SettingsFormat implements FileFormat<Settings> {
    private static final String NAME = "mastermind-settings";
    private static final int VERSION = 4;
    private static final String SIZE = "\\d{1,9}";

    @Override
    public String write(Settings settings) {
        Properties properties = new Properties();
        properties.setProperty("theme", settings.dark() ? "dark" : "light");
        properties.setProperty("motion", settings.motion() ? "on" : "off");
        properties.setProperty("language", settings.language());
        properties.setProperty("width", String.valueOf(settings.width()));
        properties.setProperty("height", String.valueOf(settings.height()));
        properties.setProperty("mode", Spelling.of(settings.mode()));
        for (int at = 0; at < settings.recent().size(); at++) {
            properties.setProperty("recent." + at, settings.recent().get(at));
        }
        for (int at = 0; at < settings.pegSets().size(); at++) {
            properties.setProperty(
                    "peg-set." + at, SetText.write(settings.pegSets().get(at)));
        }
        putAll(properties, "answer.", settings.answers());
        putAll(
                properties,
                "board.",
                settings.boards().stream()
                        .map(SavedGame::new)
                        .map(SaveWriter::write)
                        .toList());
        putAll(
                properties,
                "opponent.",
                settings.opponentGames().stream()
                        .map(SavedGame::new)
                        .map(SaveWriter::write)
                        .toList());
        if (settings.makerMaySlip()) {
            properties.setProperty("maker-may-slip", "on");
        }

        if (settings.maximised()) {
            properties.setProperty("maximised", "on");
        }
        if (!settings.sent().isEmpty()) {
            properties.setProperty("sent", String.join(" ", settings.sent()));
        }
        settings.learnt().forEach(lesson -> properties.setProperty("lesson." + Spelling.of(lesson), "done"));
        settings.front().ifPresent(key -> properties.setProperty("front", key.name()));
        StringWriter text = new StringWriter();
        try {
            properties.store(text, null);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", NAME + ": " + VERSION + "\n", "\n"));
    }

    /** Reads the settings. A setting that is missing or cannot be read gets its default. */
    @Override
    public Settings read(String text, Runnable onBadEntry) throws BadFile {
        Properties properties = new Properties();
        for (String line : FileFormat.body(text, NAME, VERSION).lines().toList()) {
            try {
                properties.load(new StringReader(line));
            } catch (IOException | IllegalArgumentException malformed) {
                onBadEntry.run();
            }
        }
        BiFunction<String, String, Optional<String>> setting = (key, form) -> {
            Optional<String> written =
                    Optional.ofNullable(properties.getProperty(key)).map(String::strip);
            written.filter(value -> !value.matches(form)).ifPresent(value -> onBadEntry.run());
            return written.filter(value -> value.matches(form));
        };
        Settings usual = Settings.DEFAULT;
        String modes = Arrays.stream(Mode.values()).map(Spelling::of).collect(Collectors.joining("|"));
        Settings read = new Settings(
                setting.apply("theme", "dark|light").map("dark"::equals).orElse(usual.dark()),
                setting.apply("motion", "on|off").map("on"::equals).orElse(usual.motion()),
                setting.apply("width", SIZE).map(Integer::parseInt).orElse(usual.width()),
                setting.apply("height", SIZE).map(Integer::parseInt).orElse(usual.height()),
                setting.apply("maximised", "on|off").map("on"::equals).orElse(usual.maximised()),
                setting.apply("mode", modes)
                        .map(mode -> Mode.valueOf(mode.toUpperCase(Locale.ROOT)))
                        .orElse(usual.mode()),
                values(properties, "recent."),
                List.of(),
                setting.apply("maker-may-slip", "on|off").map("on"::equals).orElse(usual.makerMaySlip()),
                Arrays.stream(Lesson.values())
                        .filter(lesson -> setting.apply("lesson." + Spelling.of(lesson), "done")
                                .isPresent())
                        .collect(Collectors.toSet()),
                setting.apply("front", "[a-z0-9-]{1,40}").map(GameKey::new),
                setting.apply("sent", "[A-Z0-9 -]+")
                        .map(all -> List.of(all.split(" ")))
                        .orElse(usual.sent()),
                values(properties, "answer."),
                games(values(properties, "board."), onBadEntry),
                games(values(properties, "opponent."), onBadEntry),
                setting.apply("language", "[a-z]*").orElse(usual.language()));
        for (String line : values(properties, "peg-set.")) {
            Optional<NamedSet> set = SetText.read(line);
            if (set.isEmpty()) {
                onBadEntry.run();
            }
            read = set.map(read::withPegSet).orElse(read);
        }
        return read;
    }

    /** Stores a list under keys that sort in its order. */
    private static void putAll(Properties properties, String prefix, List<String> values) {
        for (int at = 0; at < values.size(); at++) {
            properties.setProperty(String.format(Locale.ROOT, "%s%03d", prefix, at), values.get(at));
        }
    }

    private static List<String> values(Properties properties, String prefix) {
        return properties.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .sorted()
                .map(properties::getProperty)
                .toList();
    }

    private static List<Game> games(List<String> saves, Runnable onBadEntry) {
        List<Game> games = new ArrayList<>();
        for (String text : saves) {
            try {
                games.add(new GameFormat().read(text, onBadEntry).game());
            } catch (BadFile damaged) {
                onBadEntry.run();
            }
        }
        return games;
    }
}
