package mastermind.window.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.rules.Feedback;

/**
 * A part is a piece of a card or a menu. Parts are plain data, so a test can read all that a player sees. A style is a
 * class of the style sheet, and a label may hold pegs as {@link mastermind.wording.Names#onScreen} writes them.
 */
public sealed interface Part {

    default String label() {
        return "";
    }

    /** Returns whether it is a button of just this style. */
    default boolean hasStyle(String style) {
        return this instanceof Button button && button.style().equals(style);
    }

    /** Returns the parts that stand inside this one. */
    default List<Part> parts() {
        return List.of();
    }

    /**
     * Returns what must stay the same, besides the label, for the view to keep the part's node and with it the focus.
     */
    default Object key() {
        return this;
    }

    /** Returns this part and all that stand inside it, at any depth. */
    default Stream<Part> flattened() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Part::flattened));
    }

    record Text(String label, String style) implements Part {
        /** In a menu, this part is drawn as a line between two groups of items. */
        public static final Part SEPARATOR = new Text("", "");
    }

    record Keys(Feedback feedback, int slots) implements Part {}

    /** A bar is filled to a share from 0 to 1. */
    record Bar(double share) implements Part {}

    /** A pillar stands as high as a share from 0 to 1. */
    record Pillar(double share, boolean lit) implements Part {}

    /** A curve joins its values from left to right. */
    record Curve(List<Double> values) implements Part {}

    record Scored(ScoringDiagram diagram) implements Part {}

    record Compared(ScoringExample example) implements Part {}

    /** A group lays its parts out in a line, in a flow that wraps, or in a column. */
    record Group(Layout layout, String style, List<Part> parts) implements Part {
        public enum Layout {
            LINE,
            FLOW,
            COLUMN
        }

        @Override
        public Object key() {
            return List.of(layout, style);
        }
    }

    /** A table is filled line by line. If it is {@code even}, its columns share the whole width equally. */
    record Table(int columns, boolean even, String style, List<Part> parts) implements Part {
        @Override
        public Object key() {
            return List.of(columns, style);
        }
    }

    record Menu(String id, String title, List<Part> parts) implements Part {
        @Override
        public Object key() {
            return id;
        }
    }

    /**
     * A field takes a line of text, many lines, or a paint as its number. Of many lines, the {@code marked} ones are
     * shaded.
     */
    record Field(String id, String name, Kind kind, String value, List<Long> marked, Consumer<String> onChange)
            implements Part {
        public enum Kind {
            LINE,
            LINES,
            PAINT
        }

        @Override
        public Object key() {
            return id;
        }
    }

    /**
     * A button is also an item of a menu, where {@code keys} is its shortcut. A ticked one is the chosen one of its
     * group.
     */
    record Button(
            String id, String label, String style, State state, String keys, Optional<Part> picture, Runnable action)
            implements Part {
        public enum State {
            PLAIN,
            TICKED,
            DISABLED
        }

        /** This is the style of the one button that a player most likely wants next. */
        public static final String MAIN = "accent";

        public static final String LINK = "link";

        public Button(String id, String label, Runnable action) {
            this(id, label, "", State.PLAIN, "", Optional.empty(), action);
        }

        public Button styled(String changed) {
            return new Button(id, label, changed, state, keys, picture, action);
        }

        public Button on(String shortcut) {
            return new Button(id, label, style, state, shortcut, picture, action);
        }

        public Button showing(Part shown) {
            return new Button(id, label, style, state, keys, Optional.of(shown), action);
        }

        public Button enabledIf(boolean enabled) {
            return enabled ? this : in(State.DISABLED);
        }

        public Button tickedIf(boolean ticked) {
            return ticked ? in(State.TICKED) : this;
        }

        @Override
        public Object key() {
            return List.of(id, style, picture);
        }

        private Button in(State changed) {
            return new Button(id, label, style, changed, keys, picture, action);
        }
    }
}
