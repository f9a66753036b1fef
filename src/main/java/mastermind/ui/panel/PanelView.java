package mastermind.ui.panel;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.Card;
import mastermind.presenter.panel.ExplanationState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.RatingPresenter;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/**
 * The headline, one card under it, and the tabs. With no card the tabs have its room. A card's size never depends on
 * its text, so no button moves when that changes. A card is made when it is first needed.
 */
public final class PanelView extends Region {

    /** The style class of a button after which the keyboard should not go back to the board. */
    public static final String KEEPS_FOCUS = "keeps-focus";

    // In ems.
    private static final double GAP = 0.75;
    private static final double LOWEST_HEADLINE = 9.2;
    private static final double TALLEST_HEADLINE = 10.4;

    private static final double HEADLINE_SHARE = 0.21;
    private static final double CARD_SHARE = 0.5;
    private static final double REVIEW_SHARE = 0.62;

    private final Presenters presenters;
    private final PegContext pegs;
    private final ObservableDoubleValue em;
    private final Dialogs dialogs;
    private final Consumer<String> announce;
    private final VerdictView verdict;
    private final TabsCard tabs;
    private final Map<Class<?>, CardView<?>> cards = new HashMap<>();
    private double cardShare = CARD_SHARE;

    /** A proof, or a card that is unfolded, takes the room of the tabs, unless the player has asked for the notes. */
    private boolean notesAsked;

    public PanelView(
            Presenters presenters,
            PegContext pegs,
            ObservableDoubleValue em,
            Dialogs dialogs,
            Consumer<String> announce) {
        this.presenters = presenters;
        this.pegs = pegs;
        this.em = em;
        this.dialogs = dialogs;
        this.announce = announce;
        getStyleClass().add("panel");
        verdict = new VerdictView(presenters.verdict, pegs, this::perform);
        tabs = new TabsCard(presenters, pegs);
        getChildren().addAll(verdict, tabs);
        // A change within one card then lays out that card alone.
        getChildren().forEach(child -> child.setManaged(false));
        presenters.card.watch(this::show);
    }

    public void focusVerdict() {
        verdict.requestFocus();
    }

    public void focusNotes() {
        if (!presenters.tabs.state.get().shown().contains(TabsPresenter.Tab.NOTES)) {
            return;
        }
        notesAsked = true;
        makeRoom();
        tabs.focusNotes();
    }

    private void showNotes() {
        notesAsked = true;
        makeRoom();
        tabs.showNotes();
    }

    private void perform(VerdictState.Command command) {
        switch (command) {
            case STATISTICS -> dialogs.statistics();
            case COPY_RESULT -> presenters.result.copy();
            case SHARE_PUZZLE -> presenters.exports.copyPuzzle();
            default -> presenters.verdict.perform(command);
        }
    }

    private void show(Card card) {
        if (card instanceof Card.None) {
            cards.values().forEach(view -> view.setVisible(false));
            makeRoom();
            return;
        }
        CardView<?> chosen = cards.computeIfAbsent(card.getClass(), type -> add(card));
        boolean appears = !chosen.isVisible();
        String before = chosen.getAccessibleText();
        cards.values().forEach(view -> view.setVisible(view.equals(chosen)));
        chosen.draw(card);
        notesAsked &= Objects.equals(before, chosen.getAccessibleText());
        if (card.isAskedFor() && (appears || !Objects.equals(before, chosen.getAccessibleText()))) {
            announce.accept(chosen.getAccessibleText());
        }
        makeRoom();
    }

    private void makeRoom() {
        Card card = presenters.card.get();
        boolean tall = card.isTall()
                || Optional.ofNullable(cards.get(card.getClass()))
                        .filter(view -> view.unfolded.get())
                        .isPresent();
        notesAsked &= tall;
        double share = tall && !notesAsked
                ? 1
                : card instanceof Card.None ? 0 : card instanceof ReviewPresenter.Review ? REVIEW_SHARE : CARD_SHARE;
        if (share != cardShare) {
            cardShare = share;
            tabs.setVisible(share < 1);
            requestLayout();
        }
    }

    private CardView<?> add(Card card) {
        Map<Class<?>, Supplier<CardView<?>>> views = Map.of(
                Card.Guide.class, () -> new GuideCard(dialogs::howToPlay),
                Card.Learning.class, () -> new LearnCard(dialogs::learn, presenters.learn::endOffer),
                Card.LieQuestion.class, () -> new LieQuestionCard(presenters.lieQuestion),
                HintState.class, () -> new HintCard(presenters, pegs, this::showNotes),
                SolverPresenter.Guesses.class, () -> new SolverCard(presenters, pegs),
                RatingPresenter.Rated.class, () -> new RatingCard(presenters, pegs),
                RepairState.class, () -> new RepairCard(presenters, pegs),
                ExplanationState.class, () -> new ProofCard(presenters, pegs),
                ReviewPresenter.Review.class, () -> new ReviewCard(presenters, pegs));
        CardView<?> view = Objects.requireNonNull(views.get(card.getClass())).get();
        view.setManaged(false);
        view.unfolded.addListener((property, old, open) -> {
            notesAsked = false;
            makeRoom();
        });
        // Before the tabs, as the Tab key should meet them.
        getChildren().add(1, view);
        requestLayout();
        return view;
    }

    @Override
    protected void layoutChildren() {
        double gap = GAP * em.get();
        double top = Math.max(
                        LOWEST_HEADLINE * em.get(), Math.min(HEADLINE_SHARE * getHeight(), TALLEST_HEADLINE * em.get()))
                + gap;
        double bottom = cardShare == 0 ? top - gap : top + (getHeight() - top) * cardShare;
        Controls.place(verdict, 0, 0, getWidth(), top - gap);
        cards.values().forEach(card -> Controls.place(card, 0, top, getWidth(), bottom - top));
        if (tabs.isVisible()) {
            Controls.place(tabs, 0, bottom + gap, getWidth(), getHeight() - bottom - gap);
        }
    }
}
