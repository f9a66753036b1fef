package mastermind.window.parts;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import mastermind.session.Session;
import mastermind.session.SessionState;

/**
 * This class holds what the player has opened or chosen in the window. None of it is stored, and none of it can be
 * undone.
 */
public final class Navigation {
    /** These are the things that only the view can do. */
    public enum Request {
        OPEN,
        SAVE_AS,
        PASTE,
        QUIT,
        FOCUS_ROWS,
        FOCUS_NOTES
    }

    private Runnable redraw = () -> {};
    private Consumer<Request> view = request -> {};
    private Optional<CardWriter> page = Optional.empty();
    private Optional<LocalDate> day = Optional.empty();
    private boolean today;
    private boolean computerIsMoving;
    private String unfolded = "";
    private int chosen = -1;

    Navigation(Session session) {
        session.state.map(SessionState::game).onChange(() -> unfolded = "");
        session.state.map(now -> List.of(now.game(), now.help())).onChange(() -> chosen = -1);
        // The menus still act on the game while Today covers it, and the player must see what they did. The computer's
        // moves can wait.
        session.state.watch(now -> {
            today &= computerIsMoving;
            computerIsMoving = now.game().turn().isTheComputers();
            changed();
        });
    }

    public void connect(Runnable onChange, Consumer<Request> requests) {
        redraw = onChange;
        view = requests;
    }

    /** Tells the view that the screen must be written again. A press of a button does so by itself. */
    public void changed() {
        redraw.run();
    }

    public void request(Request request) {
        view.accept(request);
    }

    /** Returns the page that lies over the window, such as a form or a help page. */
    public Optional<CardWriter> page() {
        return page;
    }

    public void open(CardWriter opened) {
        page = Optional.of(opened);
        changed();
    }

    public void close() {
        page = Optional.empty();
        changed();
    }

    public boolean showsToday() {
        return today;
    }

    /** Returns the day that is chosen in the calendar. It is empty for today, so that the page turns at midnight. */
    public Optional<LocalDate> day() {
        return day;
    }

    public void showToday(Optional<LocalDate> shown) {
        today = true;
        day = shown;
        changed();
    }

    public void showGame() {
        today = false;
        changed();
    }

    /** Returns whether this fold is the one that is open. */
    public boolean isOpen(String fold) {
        return unfolded.equals(fold);
    }

    public void toggle(String fold) {
        unfolded = isOpen(fold) ? "" : fold;
    }

    /** Returns the index of the row, the step or the page that the player has clicked in this position, or -1. */
    public int chosen() {
        return chosen;
    }

    public void choose(int index) {
        chosen = index;
        changed();
    }
}
