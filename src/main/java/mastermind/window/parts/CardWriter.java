package mastermind.window.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mastermind.game.Game;
import mastermind.rules.Feedback;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * A subclass writes one card. {@link #write} is called again after every change, with the fields describing the game as
 * it then stands, so a card needs no listeners. A writer that writes nothing has no card at that moment.
 */
public abstract class CardWriter {
    protected final Shared shared;
    protected final Session session;
    protected final Navigation navigation;
    protected final List<Part> head = new ArrayList<>();
    protected final List<Part> body = new ArrayList<>();
    protected final List<Part> foot = new ArrayList<>();
    protected SessionState now;
    protected Findings findings;
    protected Game game;
    protected Names names;
    protected Palette palette;
    protected Tone tone = Tone.NEUTRAL;
    protected Spotlight spotlight = Spotlight.NONE;
    protected boolean tall;

    private final String id;

    protected CardWriter(Shared shared, String id) {
        this.shared = shared;
        this.id = id;
        session = shared.session();
        navigation = shared.navigation();
        refresh();
    }

    protected abstract void write();

    public final Optional<Card> card() {
        refresh();
        List.of(head, body, foot).forEach(List::clear);
        tone = Tone.NEUTRAL;
        spotlight = Spotlight.NONE;
        tall = false;
        write();
        return head.isEmpty() && body.isEmpty()
                ? Optional.empty()
                : Optional.of(new Card(
                        id, palette, tone, List.copyOf(head), List.copyOf(body), List.copyOf(foot), spotlight, tall));
    }

    /** Brings the fields up to date. The session and the findings are taken as a pair that belongs together. */
    protected final void refresh() {
        now = shared.analysis().moments.get().session();
        findings = shared.analysis().findings();
        game = now.game();
        names = Names.onScreen(game);
        palette = Palette.of(game);
    }

    protected final String text(String key, Object... arguments) {
        return names.text(key, arguments);
    }

    protected final String textOf(String family, Enum<?> constant, Object... arguments) {
        return names.words().textOf(family, constant, arguments);
    }

    protected final void title(String key, Object... arguments) {
        titled(text(key, arguments));
    }

    protected final void titled(String title) {
        head.add(0, new Part.Text(title, "title"));
    }

    protected final void say(String key, Object... arguments) {
        add(text(key, arguments));
    }

    /** Adds the sentences as one paragraph. Empty ones are left out. */
    protected final void add(String... sentences) {
        String paragraph = Words.sentences(sentences);
        if (!paragraph.isEmpty()) {
            body.add(plain(paragraph));
        }
    }

    protected final Part.Button button(String key, Runnable action, Object... arguments) {
        return new Part.Button(key, text(key, arguments), action);
    }

    protected final Part.Button main(String key, Runnable action, Object... arguments) {
        return button(key, action, arguments).styled(Part.Button.MAIN);
    }

    protected final Part.Button link(String key, Runnable action, Object... arguments) {
        return button(key, action, arguments).styled(Part.Button.LINK);
    }

    /** Returns a button that shows only a sign. Its label is its tooltip, and what is spoken. */
    protected final Part.Button sign(String key, String sign, Runnable action) {
        return button(key, action).styled("sign").showing(plain(sign));
    }

    protected final void closedBy(Runnable action) {
        head.add(sign("card.close", "×", action));
    }

    /** Returns the link that opens and shuts the fold with this key. */
    protected final Part.Button fold(String key) {
        return link(key, () -> navigation.toggle(key)).tickedIf(navigation.isOpen(key));
    }

    protected final Part.Field field(String key, String value, Consumer<String> onChange) {
        return new Part.Field(key, text(key), Part.Field.Kind.LINE, value, List.of(), onChange);
    }

    protected final Part keys(Feedback feedback) {
        return new Part.Keys(feedback, game.rules().pegs());
    }

    /** Returns a menu of the values, which is titled with the chosen one. */
    protected static <T> Part.Menu menu(
            String id, List<T> values, T chosen, Function<T, String> label, Consumer<T> choose) {
        return new Part.Menu(
                id,
                label.apply(chosen),
                values.stream()
                        .<Part>map(value -> new Part.Button(
                                        id + "-" + values.indexOf(value),
                                        label.apply(value),
                                        () -> choose.accept(value))
                                .tickedIf(value.equals(chosen)))
                        .toList());
    }

    protected static Part plain(String text) {
        return new Part.Text(text, "");
    }

    protected static Part muted(String text) {
        return new Part.Text(text, "muted");
    }

    protected static Part strong(String text) {
        return new Part.Text(text, "strong");
    }

    protected static Part line(Part... parts) {
        return new Part.Group(Part.Group.Layout.LINE, "", List.of(parts));
    }

    protected static Part column(Part... parts) {
        return new Part.Group(Part.Group.Layout.COLUMN, "", List.of(parts));
    }

    protected static Part flow(List<? extends Part> parts) {
        return new Part.Group(Part.Group.Layout.FLOW, "", List.copyOf(parts));
    }

    protected static Part table(int columns, List<Part> cells) {
        return new Part.Table(columns, false, "", cells);
    }

    /** Returns a large figure above its caption. */
    protected static Part figure(String value, String caption) {
        return column(new Part.Text(value, "figure"), muted(caption));
    }
}
