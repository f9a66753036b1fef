package mastermind.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Collectors;
import mastermind.game.Mode;
import mastermind.notation.text.Spelling;

/** A version line, then Java properties. */
final class SettingsFormat implements FileFormat<Settings> {
    private static final String NAME = "mastermind-settings";
    private static final int VERSION = 1;

    @Override
    public String write(Settings settings) {
        Properties properties = new Properties();
        properties.setProperty("theme", settings.dark() ? "dark" : "light");
        properties.setProperty("motion", settings.motion() ? "on" : "off");
        properties.setProperty("width", String.valueOf(settings.width()));
        properties.setProperty("height", String.valueOf(settings.height()));
        properties.setProperty("mode", Spelling.of(settings.mode()));
        for (int at = 0; at < settings.recent().size(); at++) {
            properties.setProperty("recent." + at, settings.recent().get(at).toString());
        }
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

    @Override
    public Settings read(String text) throws BadFile {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(FileFormat.body(text, NAME, VERSION)));
            List<Path> recent = new ArrayList<>();
            for (int at = 0; properties.containsKey("recent." + at); at++) {
                recent.add(Path.of(properties.getProperty("recent." + at)));
            }
            return new Settings(
                    value(properties, "theme", "dark|light").equals("dark"),
                    value(properties, "motion", "on|off").equals("on"),
                    Integer.parseInt(value(properties, "width", "\\d+")),
                    Integer.parseInt(value(properties, "height", "\\d+")),
                    Mode.Kind.valueOf(value(properties, "mode", "\\w+").toUpperCase(Locale.ROOT)),
                    recent);
        } catch (IOException | IllegalArgumentException malformed) {
            throw new BadFile(false);
        }
    }

    private static String value(Properties properties, String key, String form) throws BadFile {
        String value = properties.getProperty(key, "");
        if (!value.matches(form)) {
            throw new BadFile(false);
        }
        return value;
    }
}
