package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import mastermind.presenter.Presenters;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** The headline, one card under it, and the tabs. Their places follow from the room alone. */
public final class PanelView extends Region {
    /** The style class of a button after which the keyboard should not go back to the board. */
    public static final String KEEPS_FOCUS = "keeps-focus";

    // In ems.
    private static final double GAP = 0.75;
    private static final double LOWEST_HEADLINE = 9.2;
    private static final double TALLEST_HEADLINE = 10.4;

    private static final double HEADLINE_SHARE = 0.21;
    private static final double CARD_SHARE = 0.5;

    private final Presenters presenters;
    private final ObservableDoubleValue em;
    private final VerdictView verdict;
    private final TabsCard tabs;
    private final Card guide;
    private final Card learn;
    private final Card hints;
    private final Card solver;
    private final Card rating;
    private final RepairCard repairs;
    private final Card lieQuestion;
    private final Card proof;
    private final Card review;
    private final List<Card> cards;

    /** A proof, or the list of all repairs, takes the room of the tabs, unless the player has asked for the notes. */
    private boolean notesAsked;

    public PanelView(Presenters presenters, PegContext pegs, ObservableDoubleValue em, Dialogs dialogs) {
        this.presenters = presenters;
        this.em = em;
        getStyleClass().add("panel");

        verdict = new VerdictView(presenters.verdict, pegs, command -> {
            switch (command) {
                case STATISTICS -> dialogs.statistics();
                case COPY_RESULT -> presenters.result.copy();
                case SHARE_PUZZLE -> presenters.exports.copyPuzzle();
                default -> presenters.verdict.perform(command);
            }
        });
        guide = new GuideCard(presenters.rows.state, dialogs::howToPlay);
        learn = new LearnCard(presenters.learn, dialogs::learn);
        tabs = new TabsCard(presenters, pegs);
        hints = new HintCard(presenters, pegs, tabs::showNotes);
        solver = new SolverCard(presenters, pegs);
        rating = new RatingCard(presenters, pegs);
        repairs = new RepairCard(presenters, pegs);
        repairs.unfolded.addListener((property, old, open) -> {
            notesAsked = false;
            chooseCard();
        });
        lieQuestion = new LieQuestionCard(presenters.lieQuestion);
        proof = new ProofCard(presenters, pegs);
        review = new ReviewCard(presenters, pegs);
        cards = List.of(guide, learn, hints, solver, rating, repairs, proof, lieQuestion, review);
        getChildren().add(verdict);
        getChildren().addAll(cards);
        getChildren().add(tabs);
        // A change within one card then lays out that card alone.
        getChildren().forEach(child -> child.setManaged(false));
        List.of(
                        presenters.learn.offered,
                        presenters.learn.teaching,
                        presenters.explanation.state,
                        presenters.hints.state,
                        presenters.solver.guesses,
                        presenters.rating.state,
                        presenters.repairs.state,
                        presenters.lieQuestion.rows,
                        presenters.review.state)
                .forEach(state -> state.onChange(this::chooseCard));
        chooseCard();
    }

    public void focusVerdict() {
        verdict.requestFocus();
    }

    public void focusNotes() {
        notesAsked = true;
        chooseCard();
        tabs.focusNotes();
    }

    /** Hears the words of a hint that was asked for, or of a proof, as they appear. */
    public void watchNews(Consumer<String> listener) {
        List.of(hints, rating)
                .forEach(card ->
                        card.accessibleTextProperty().addListener((property, old, text) -> listener.accept(text)));
        proof.visibleProperty()
                .addListener((property, old, shown) -> listener.accept(shown ? proof.getAccessibleText() : ""));
    }

    private void chooseCard() {
        Card chosen = askedCard().orElseGet(this::usualCard);
        cards.forEach(card -> card.setVisible(card.equals(chosen)));
        boolean tall = proof.isVisible() || (repairs.isVisible() && repairs.unfolded.get());
        notesAsked &= tall;
        if (tabs.isVisible() != (!tall || notesAsked)) {
            tabs.setVisible(!tall || notesAsked);
            requestLayout();
        }
    }

    private Optional<Card> askedCard() {
        return presenters
                .explanation
                .state
                .get()
                .map(shown -> proof)
                .or(() -> presenters.hints.state.get().map(shown -> hints))
                .or(() -> presenters.rating.state.get().map(shown -> rating));
    }

    private Card usualCard() {
        if (!presenters.lieQuestion.rows.get().isEmpty()) {
            return lieQuestion;
        }
        if (presenters.review.state.get().isPresent()) {
            return review;
        }
        if (!presenters.repairs.state.get().isEmpty()) {
            return repairs;
        }
        if (presenters.solver.guesses.get().isPresent()) {
            return solver;
        }
        return presenters.learn.offered.get() || presenters.learn.teaching.get().isPresent() ? learn : guide;
    }

    @Override
    protected void layoutChildren() {
        double gap = GAP * em.get();
        double top = Math.max(
                        LOWEST_HEADLINE * em.get(), Math.min(HEADLINE_SHARE * getHeight(), TALLEST_HEADLINE * em.get()))
                + gap;
        double bottom = tabs.isVisible() ? top + (getHeight() - top) * CARD_SHARE : getHeight();
        Controls.place(verdict, 0, 0, getWidth(), top - gap);
        cards.forEach(card -> Controls.place(card, 0, top, getWidth(), bottom - top));
        if (tabs.isVisible()) {
            Controls.place(tabs, 0, bottom + gap, getWidth(), getHeight() - bottom - gap);
        }
    }
}
