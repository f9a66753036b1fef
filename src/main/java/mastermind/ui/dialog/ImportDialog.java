package mastermind.ui.dialog;

import java.util.Optional;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.ImportState;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;

/** Shows the import form for as long as a text waits to be accepted. */
final class ImportDialog {
    private record Importing(Dialog<ButtonType> dialog, ImportForm form, Button append, Button puzzle) {}

    private final ImportPresenter presenter;
    private final PegContext pegs;
    private final Function<Node, Dialog<ButtonType>> dialogs;
    private Optional<Importing> importing = Optional.empty();

    ImportDialog(ImportPresenter presenter, PegContext pegs, Function<Node, Dialog<ButtonType>> dialogs) {
        this.presenter = presenter;
        this.pegs = pegs;
        this.dialogs = dialogs;
    }

    void follow() {
        presenter.state.watch(state -> state.ifPresentOrElse(this::showImport, this::closeImport));
    }

    private void showImport(ImportState state) {
        boolean first = importing.isEmpty();
        Importing shown = importing.orElseGet(() -> openImport(state));
        importing = Optional.of(shown);
        shown.form().show(state);
        Dialogs.okButton(shown.dialog()).setDisable(state.questionsLeft() > 0);
        Controls.showIf(shown.append(), state.appendable());
        Controls.showIf(shown.puzzle(), state.playable());
        boolean asPuzzle = state.playable() && presenter.expectsPuzzle();
        // One row alone is most likely the next of the game in play.
        boolean nextRow = !asPuzzle
                && state.appendable()
                && state.preview().filter(preview -> preview.rows().size() == 1).isPresent();
        shown.append().setDefaultButton(nextRow);
        ((Button) Dialogs.okButton(shown.dialog())).setDefaultButton(!asPuzzle && !nextRow);
        shown.puzzle().setDefaultButton(asPuzzle);
        if (first) {
            shown.form().focusBadLine(state);
        }
    }

    /** The presenter says when an accepted import is over, since its text may still be being read. */
    private Importing openImport(ImportState first) {
        ImportForm form = new ImportForm(presenter, pegs, first);
        Dialog<ButtonType> dialog = dialogs.apply(form);
        Dialogs.okButton(dialog).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            presenter.accept();
        });
        Button append = addButton(dialog, "append", "import.append", ButtonBar.ButtonData.LEFT, presenter::append);
        Button puzzle =
                addButton(dialog, "as-puzzle", "import.asPuzzle", ButtonBar.ButtonData.OTHER, presenter::playAsPuzzle);
        dialog.setOnHidden(event -> presenter.dismiss());
        dialog.show();
        return new Importing(dialog, form, append, puzzle);
    }

    private void closeImport() {
        Optional<Importing> closing = importing;
        importing = Optional.empty();
        closing.ifPresent(shown -> shown.dialog().close());
    }

    /** One that does not close the dialog. */
    private static Button addButton(
            Dialog<ButtonType> dialog, String id, String textKey, ButtonBar.ButtonData place, Runnable action) {
        ButtonType type = new ButtonType(Words.text(textKey), place);
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = (Button) dialog.getDialogPane().lookupButton(type);
        button.setId(id);
        ButtonBar.setButtonUniformSize(button, false);
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
        return button;
    }
}
