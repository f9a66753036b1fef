package mastermind.window.board;

import mastermind.window.parts.Shared;

/** This record holds the presenters of the board. */
public record Board(RowsPresenter rows, EntryPresenter entry, DraftPresenter draft, NotesPresenter notes) {
    public Board(Shared shared) {
        this(
                new RowsPresenter(shared),
                new EntryPresenter(shared),
                new DraftPresenter(shared.session()),
                new NotesPresenter(shared));
    }
}
