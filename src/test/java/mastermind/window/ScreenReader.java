package mastermind.window;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Notes;
import mastermind.notation.text.KeysText;
import mastermind.rules.Feedback;
import mastermind.window.board.DraftPresenter;
import mastermind.window.board.EntryState;
import mastermind.window.board.NotesPresenter;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.Screen;
import mastermind.window.parts.Card;
import mastermind.window.parts.Face;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.Tone;

/**
 * This is the half of the {@link Driver} that looks. It reads the screen, the board and the notes as a player sees
 * them.
 */
abstract class ScreenReader {
    Presenters app;

    DraftPresenter draft() {
        return app.board.draft();
    }

    NotesPresenter notes() {
        return app.board.notes();
    }

    RowsPresenter board() {
        return app.board.rows();
    }

    Screen screen() {
        return app.screen();
    }

    Stream<Part.Button> buttons() {
        return screen().parts().filter(Part.Button.class::isInstance).map(Part.Button.class::cast);
    }

    Part.Button button(String name) {
        return Buttons.find(app, name);
    }

    boolean offers(String label) {
        return Buttons.labels(app).contains(label);
    }

    boolean isTicked(String label) {
        return button(label).state() == Part.Button.State.TICKED;
    }

    List<String> cards() {
        return screen().cards().stream().map(Card::id).toList();
    }

    /** Returns the card with this id, or the page if one is open. */
    Card card(String id) {
        return screen().page()
                .or(() -> screen().cards().stream()
                        .filter(card -> card.id().equals(id))
                        .findAny())
                .orElseThrow(() -> new AssertionError("No card " + id + " among " + cards()));
    }

    /** Returns the text of a card under its title, as one line. */
    String said(String id) {
        return card(id).spoken()
                .lines()
                .skip(1)
                .collect(Collectors.joining(" "))
                .strip();
    }

    String titleOf(String id) {
        return card(id).spoken().lines().findFirst().orElseThrow();
    }

    String page() {
        return screen().page().orElseThrow().spoken().replace('\n', ' ');
    }

    String title() {
        return titleOf("headline");
    }

    String detail() {
        return said("headline");
    }

    Tone tone() {
        return card("headline").tone();
    }

    String menuTitle(String id) {
        return screen().parts()
                .filter(part -> part.key().equals(id))
                .map(part -> ((Part.Menu) part).title())
                .findAny()
                .orElseThrow();
    }

    String warning() {
        return screen().warning().map(Card::spoken).orElse("");
    }

    String remark() {
        return screen().status().spoken();
    }

    List<String> problems() {
        return screen().problems().stream()
                .flatMap(card -> card.spoken().lines())
                .toList();
    }

    EntryState entry() {
        return app.board.entry().state();
    }

    String typed() {
        return labels(entry().pegs());
    }

    Feedback typedScore() {
        return entry().entry().draft().keys().feedback();
    }

    RowState row(int row) {
        return board().state().rows().get(row);
    }

    String tag(int row) {
        return row(row).tag().map(RowState.Tag::text).orElse("");
    }

    /** Returns each played row as "123 1 0". */
    List<String> rows() {
        return board().state().rows().stream()
                .map(row -> labels(row.pegs())
                        + row.feedback()
                                .map(feedback -> " " + KeysText.write(feedback))
                                .orElse(""))
                .toList();
    }

    String shield() {
        return labels(board().state().secret());
    }

    /** Returns the numbers of the rows that are lit on the board. */
    List<Integer> litRows() {
        return screen().spotlight().rows().stream()
                .map(row -> row.value() + 1)
                .sorted()
                .toList();
    }

    /** Returns the labels of the pegs that some texts hold, with a code for each text that has pegs. */
    List<String> codesIn(Stream<? extends Part> parts) {
        return parts.map(part -> labels(board().state().palette().sentence(part.label()).parts().stream()
                        .flatMap(piece -> piece.peg().stream())
                        .toList()))
                .filter(code -> !code.isEmpty())
                .toList();
    }

    /** Returns the guess on the card of advice, or nothing while it is sought. */
    String advised() {
        return String.join(
                "",
                codesIn(card("advice")
                        .parts()
                        .filter(part ->
                                part instanceof Part.Text text && text.style().equals("large"))));
    }

    String smallest() {
        return codesIn(card("headline").body().stream()).get(0);
    }

    /**
     * Returns the cells of the notes that have the mark, each as its slot and its colour. Slot 0 is the whole code, and
     * -1 a second copy.
     */
    List<String> marked(PegMark mark) {
        return notes().columns().stream()
                .flatMap(slot -> board().state().palette().all().stream()
                        .filter(face -> notes().marksAt(new Notes.Cell(slot, face.colour()))
                                .contains(mark))
                        .map(face -> (slot + 1) + ":" + (face.colour() + 1)))
                .sorted()
                .toList();
    }

    /** Returns the colours that are dimmed in the tray, from 1. */
    List<Integer> dimmed() {
        return marked(PegMark.DIMMED).stream()
                .filter(cell -> cell.startsWith("0:"))
                .map(cell -> Integer.valueOf(cell.substring(2)))
                .toList();
    }

    static String labels(List<Face> pegs) {
        return pegs.stream()
                .map(face -> face.label().isEmpty() ? "_" : face.label())
                .collect(Collectors.joining());
    }
}
