package mastermind.window.parts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * A subclass writes a form, which lies over the window until it is accepted or cancelled. It keeps what was typed in
 * its own fields.
 */
public abstract class FormWriter extends CardWriter {
    private final List<Part> cells = new ArrayList<>();

    protected FormWriter(Shared shared, String id) {
        super(shared, id);
    }

    /** Adds a line to the form, with its name before it. */
    protected final void ask(String key, Part control) {
        Collections.addAll(cells, strong(text(key)), control);
    }

    protected final void ask(String key, String value, Consumer<String> onChange) {
        ask(key, field(key, value, onChange));
    }

    /** Ends the form with its buttons. While there is a problem, the form shows it and cannot be accepted. */
    protected final void finish(String problem, String acceptKey, Runnable accept) {
        body.add(0, new Part.Table(2, false, "form", List.copyOf(cells)));
        cells.clear();
        body.add(new Part.Text(problem, "error"));
        foot.add(main(acceptKey, () -> {
                    navigation.close();
                    accept.run();
                })
                .enabledIf(problem.isEmpty()));
        foot.add(button("card.cancel", navigation::close));
    }
}
