package mastermind.window;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.RuleOption;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;

/**
 * This class finds and presses what a screen shows, by the words that a player reads. The headless tests and the real
 * window share it.
 */
public final class Buttons {
    private Buttons() {}

    /** Returns the labels of the buttons and menu items that can be pressed. */
    public static List<String> labels(Presenters app) {
        return all(app).map(button -> spoken(app, button)).toList();
    }

    /** Returns the first button that has this label or id. It fails unless one can be pressed. */
    public static Part.Button find(Presenters app, String name) {
        return all(app).filter(button ->
                        spoken(app, button).equals(name) || button.id().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No button \"" + name + "\" among " + labels(app)));
    }

    public static void press(Presenters app, String... names) {
        Stream.of(names).forEach(name -> app.press(find(app, name)));
    }

    /** Types into the field that has this name or id. */
    public static void fill(Presenters app, String name, String text) {
        app.screen()
                .parts()
                .flatMap(part -> part instanceof Part.Field field
                                && (field.name().equals(name) || field.id().equals(name))
                        ? Stream.of(field)
                        : Stream.empty())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No field " + name))
                .onChange()
                .accept(text);
    }

    /**
     * Opens Custom game, and fills it in from headers such as "pegs: 3 / repeats: no". A rule that is not named gets
     * its usual value.
     */
    public static void fillCustom(Presenters app, String headers) {
        Map<String, String> values = Stream.of(headers.split(" / "))
                .map(header -> header.split(": ", 2))
                .collect(Collectors.toMap(both -> both[0], both -> both[1]));
        press(app, "menu.custom");
        fill(app, "custom.pegs", values.get("pegs"));
        fill(app, "custom.colours", values.get("colours"));
        for (RuleOption option : RuleOption.values()) {
            String value = values.getOrDefault(option.id(), option.usual());
            if (option.words().isEmpty()) {
                fill(app, "rule." + option.id(), value);
            } else {
                press(app, option.id() + "-" + option.words().indexOf(value));
            }
        }
        Optional.ofNullable(values.get("seed")).ifPresent(seed -> fill(app, "custom.seed", seed));
    }

    public static void startCustom(Presenters app, String headers) {
        fillCustom(app, headers);
        press(app, "custom.start");
    }

    private static Stream<Part.Button> all(Presenters app) {
        return app.screen()
                .parts()
                .flatMap(part -> part instanceof Part.Button button && button.state() != Part.Button.State.DISABLED
                        ? Stream.of(button)
                        : Stream.empty());
    }

    private static String spoken(Presenters app, Part.Button button) {
        return Palette.of(app.shared.session().game()).sentence(button.label()).spoken();
    }
}
