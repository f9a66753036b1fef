package mastermind.ui.dialog;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.VerdictPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Theme;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** Opens each dialog, in the look of the main window. */
public final class Dialogs {
    private static final double PAGE_WIDTH = 560;
    private static final double PAGE_HEIGHT = 470;

    private final Stage stage;
    private final Presenters presenters;
    private final PegContext pegs;
    private final Path home;
    private final MaximisedOwner owner;
    private Optional<StatisticsView> statistics = Optional.empty();

    public Dialogs(Stage stage, Presenters presenters, PegContext pegs, Path home) {
        this.stage = stage;
        this.presenters = presenters;
        this.pegs = pegs;
        this.home = home;
        owner = new MaximisedOwner(stage);
        new ImportDialog(presenters.imports, pegs, form -> dialog("import.title", form, Optional.of("import.accept")))
                .follow();
        presenters.verdict.question.watch(question -> question.ifPresent(this::ask));
    }

    public boolean isOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof Stage other && stage.equals(other.getOwner()));
    }

    public void pegSets() {
        PegSetForm form = new PegSetForm(presenters.pegSets, pegs);
        Dialog<ButtonType> dialog = dialog("set.editor", form, Optional.of("set.save"));
        okButton(dialog).disableProperty().bind(form.invalid());
        okButton(dialog).addEventFilter(ActionEvent.ACTION, event -> presenters.pegSets.save(form.value()));
        // The Escape that closes a colour picker reaches the dialog too, and must not take the player's work with it.
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && (form.isChanged() || event.getTarget() instanceof ComboBoxBase)) {
                event.consume();
            }
        });
        dialog.show();
    }

    /** Enter and Escape both keep the game, so that no key that is already on its way can end it. */
    private void ask(VerdictPresenter.Question question) {
        Dialog<ButtonType> dialog =
                dialog("window.title", Controls.paragraph(question.text(), "question"), Optional.of("dialog.close"));
        Button yes = (Button) okButton(dialog);
        Button no = (Button) dialog.getDialogPane()
                .lookupButton(dialog.getDialogPane().getButtonTypes().get(1));
        yes.setText(question.yes());
        yes.setDefaultButton(false);
        yes.addEventFilter(ActionEvent.ACTION, event -> presenters.verdict.confirm());
        no.setId("keep-playing");
        no.setText(Words.text("ask.no"));
        no.setDefaultButton(true);
        dialog.setOnHidden(event -> presenters.verdict.dismiss());
        dialog.show();
        no.requestFocus();
    }

    public void open() {
        chosen(chooser("dialog.open")::showOpenDialog).ifPresent(file -> presenters.imports.open(file.getPath()));
    }

    public void saveAs() {
        FileChooser chooser = chooser("dialog.save");
        chooser.setInitialFileName(presenters
                .exports
                .file()
                .map(file -> String.valueOf(file.getFileName()))
                .orElse("game.mastermind"));
        chosen(chooser::showSaveDialog).ifPresent(file -> presenters.exports.saveTo(file.getPath()));
    }

    public void customGame() {
        CustomGameForm form = new CustomGameForm(
                presenters.setup.custom(), presenters.rows.state.get().palette().words(), pegs);
        Dialog<ButtonType> dialog = dialog("custom.title", form, Optional.of("custom.start"));
        okButton(dialog).disableProperty().bind(form.invalid());
        okButton(dialog).addEventFilter(ActionEvent.ACTION, event -> presenters.setup.startCustom(form.value()));
        dialog.show();
        form.focusFirst();
    }

    public void match() {
        MatchForm form = new MatchForm(presenters.match);
        Dialog<ButtonType> dialog = dialog("match.title", form, Optional.of("custom.start"));
        okButton(dialog).disableProperty().bind(form.invalid());
        okButton(dialog).addEventFilter(ActionEvent.ACTION, event -> presenters.match.start(form.value()));
        dialog.show();
        form.focusFirst();
    }

    public void ownChallenge() {
        TextField secret = new TextField();
        Form form = new Form();
        form.addField("own-secret", "challenge.secret", secret);
        Label error = Controls.paragraph("", "error");
        ObservableValue<String> problem = secret.textProperty().map(presenters.challenges::problemWith);
        error.textProperty().bind(problem.map(text -> secret.getText().isBlank() ? "" : text));
        Dialog<ButtonType> dialog = dialog(
                "challenge.title",
                Controls.styled(
                        Controls.column(
                                Controls.paragraph(
                                        Words.text("challenge.ownTip", presenters.challenges.board()), "question"),
                                form,
                                error),
                        "custom-game"),
                Optional.of("challenge.copy"));
        okButton(dialog).disableProperty().bind(problem.map(text -> !text.isEmpty()));
        okButton(dialog).addEventFilter(ActionEvent.ACTION, event -> presenters.challenges.copyOwn(secret.getText()));
        dialog.show();
        secret.requestFocus();
    }

    /** The view is made once, since it watches its presenter for good. */
    public void statistics() {
        presenters.statistics.open();
        statistics = statistics.or(() -> Optional.of(new StatisticsView(presenters.statistics)));
        dialog("statistics.title", scrolling(statistics.orElseThrow()), Optional.empty())
                .show();
    }

    public void learn() {
        presenters.learn.endOffer();
        StackPane room = new StackPane();
        Dialog<ButtonType> dialog = dialog("learn.title", room, Optional.empty());
        room.getChildren().add(new LearnView(presenters.learn, pegs, dialog::close));
        fit(dialog);
        dialog.show();
    }

    public void howToPlay() {
        dialog("howTo.title", scrolling(HelpPages.howToPlay(pegs)), Optional.empty())
                .show();
    }

    public void shortcuts(MenuBar menus) {
        dialog("keys.title", scrolling(HelpPages.shortcuts(menus)), Optional.empty())
                .show();
    }

    public void about() {
        Runnable notices = () ->
                dialog("about.notices", HelpPages.notices(), Optional.empty()).show();
        dialog("about.title", HelpPages.about(home, notices), Optional.empty()).show();
    }

    private Dialog<ButtonType> dialog(String titleKey, Node content, Optional<String> acceptKey) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(stage);
        dialog.setTitle(Words.text(titleKey));
        dialog.setResizable(true);
        dialog.showingProperty().addListener((property, old, showing) -> {
            if (showing) {
                owner.dialogOpens();
            } else {
                owner.dialogClosed();
            }
        });
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(content);
        acceptKey.ifPresent(
                key -> pane.getButtonTypes().add(new ButtonType(Words.text(key), ButtonBar.ButtonData.OK_DONE)));
        pane.getButtonTypes()
                .add(new ButtonType(
                        Words.text(acceptKey.isPresent() ? "dialog.cancel" : "dialog.close"),
                        ButtonBar.ButtonData.CANCEL_CLOSE));
        Theme.follow(stage, pane);
        fit(dialog);
        return dialog;
    }

    /** Some window managers open a stage at a size of their own unless it has a minimum. */
    private static void fit(Dialog<ButtonType> dialog) {
        DialogPane pane = dialog.getDialogPane();
        Stage window = (Stage) pane.getScene().getWindow();
        pane.applyCss();
        window.setMinWidth(pane.prefWidth(-1));
        window.setMinHeight(Math.min(
                pane.prefHeight(window.getMinWidth()),
                Screen.getPrimary().getVisualBounds().getHeight()));
    }

    static Node okButton(Dialog<ButtonType> dialog) {
        DialogPane pane = dialog.getDialogPane();
        Node button = pane.lookupButton(pane.getButtonTypes().get(0));
        button.setId("accept");
        return button;
    }

    /** As tall as the content, up to what the smallest window has room for. */
    private static Node scrolling(Region content) {
        ScrollPane scroll = new ScrollPane(Controls.styled(content, "page")) {
            @Override
            protected double computePrefHeight(double width) {
                double inside = PAGE_WIDTH - snappedLeftInset() - snappedRightInset();
                return Math.min(PAGE_HEIGHT, content.prefHeight(inside) + snappedTopInset() + snappedBottomInset());
            }
        };
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(true);
        scroll.setPrefWidth(PAGE_WIDTH);
        return scroll;
    }

    private Optional<File> chosen(Function<Window, @Nullable File> chooser) {
        owner.dialogOpens();
        Optional<File> file = Optional.ofNullable(chooser.apply(stage));
        owner.dialogClosed();
        return file;
    }

    private FileChooser chooser(String titleKey) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Words.text(titleKey));
        presenters.settings.state.get().recent().stream()
                .map(file -> new File(file).getParentFile())
                .filter(folder -> folder != null && folder.isDirectory())
                .findFirst()
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
