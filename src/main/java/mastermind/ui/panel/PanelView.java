package mastermind.ui.panel;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.VerdictState;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** The headline, one card under it, and the tabs. Their places follow from the room alone. A card is made when it is first needed. */
public final class PanelView extends Region {
    private enum Kind {
        GUIDE,
        LEARN,
        HINT,
        SOLVER,
        RATING,
        REPAIRS,
        PROOF,
        LIE_QUESTION,
        REVIEW
    }

    /** The style class of a button after which the keyboard should not go back to the board. */
    public static final String KEEPS_FOCUS = "keeps-focus";

    /** Those whose words a screen reader is told as they appear. */
    private static final Set<Kind> ASKED_FOR = Set.of(Kind.HINT, Kind.RATING, Kind.PROOF);

    // In ems.
    private static final double GAP = 0.75;
    private static final double LOWEST_HEADLINE = 9.2;
    private static final double TALLEST_HEADLINE = 10.4;

    private static final double HEADLINE_SHARE = 0.21;
    private static final double CARD_SHARE = 0.5;

    private final Presenters presenters;
    private final PegContext pegs;
    private final ObservableDoubleValue em;
    private final Dialogs dialogs;
    private final Consumer<String> announce;
    private final VerdictView verdict;
    private final TabsCard tabs;
    private final Map<Kind, Card> cards = new EnumMap<>(Kind.class);
    private Kind shown = Kind.GUIDE;
    private boolean repairsUnfolded;

    /** A proof, or the list of all repairs, takes the room of the tabs, unless the player has asked for the notes. */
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

    private void perform(VerdictState.Command command) {
        switch (command) {
            case STATISTICS -> dialogs.statistics();
            case COPY_RESULT -> presenters.result.copy();
            case SHARE_PUZZLE -> presenters.exports.copyPuzzle();
            default -> presenters.verdict.perform(command);
        }
    }

    private void chooseCard() {
        Kind before = shown;
        shown = askedCard().orElseGet(this::usualCard);
        Card chosen = cards.containsKey(shown) ? Objects.requireNonNull(cards.get(shown)) : add(shown);
        cards.values().forEach(card -> card.setVisible(card.equals(chosen)));
        if (shown != before && ASKED_FOR.contains(shown)) {
            announce.accept(chosen.getAccessibleText());
        }
        boolean tall = shown == Kind.PROOF || (shown == Kind.REPAIRS && repairsUnfolded);
        notesAsked &= tall;
        if (tabs.isVisible() != (!tall || notesAsked)) {
            tabs.setVisible(!tall || notesAsked);
            requestLayout();
        }
    }

    private Optional<Kind> askedCard() {
        return presenters
                .explanation
                .state
                .get()
                .map(state -> Kind.PROOF)
                .or(() -> presenters.hints.state.get().map(state -> Kind.HINT))
                .or(() -> presenters.rating.state.get().map(state -> Kind.RATING));
    }

    private Kind usualCard() {
        if (!presenters.lieQuestion.rows.get().isEmpty()) {
            return Kind.LIE_QUESTION;
        }
        if (presenters.review.state.get().isPresent()) {
            return Kind.REVIEW;
        }
        if (!presenters.repairs.state.get().isEmpty()) {
            return Kind.REPAIRS;
        }
        if (presenters.solver.guesses.get().isPresent()) {
            return Kind.SOLVER;
        }
        return presenters.learn.offered.get() || presenters.learn.teaching.get().isPresent() ? Kind.LEARN : Kind.GUIDE;
    }

    private Card add(Kind kind) {
        Card card = switch (kind) {
            case GUIDE -> new GuideCard(presenters.rows.state, dialogs::howToPlay);
            case LEARN -> new LearnCard(presenters.learn, dialogs::learn);
            case HINT -> new HintCard(presenters, pegs, tabs::showNotes);
            case SOLVER -> new SolverCard(presenters, pegs);
            case RATING -> new RatingCard(presenters, pegs);
            case REPAIRS -> repairCard();
            case PROOF -> new ProofCard(presenters, pegs);
            case LIE_QUESTION -> new LieQuestionCard(presenters.lieQuestion);
            case REVIEW -> new ReviewCard(presenters, pegs);
        };
        if (ASKED_FOR.contains(kind)) {
            card.accessibleTextProperty().addListener((property, old, text) -> announce.accept(text));
        }
        card.setManaged(false);
        cards.put(kind, card);
        // Before the tabs, as the Tab key should meet them.
        getChildren().add(1, card);
        requestLayout();
        return card;
    }

    private Card repairCard() {
        RepairCard card = new RepairCard(presenters, pegs);
        card.unfolded.addListener((property, old, open) -> {
            repairsUnfolded = open;
            notesAsked = false;
            chooseCard();
        });
        return card;
    }

    @Override
    protected void layoutChildren() {
        double gap = GAP * em.get();
        double top = Math.max(
                        LOWEST_HEADLINE * em.get(), Math.min(HEADLINE_SHARE * getHeight(), TALLEST_HEADLINE * em.get()))
                + gap;
        double bottom = tabs.isVisible() ? top + (getHeight() - top) * CARD_SHARE : getHeight();
        Controls.place(verdict, 0, 0, getWidth(), top - gap);
        cards.values().forEach(card -> Controls.place(card, 0, top, getWidth(), bottom - top));
        if (tabs.isVisible()) {
            Controls.place(tabs, 0, bottom + gap, getWidth(), getHeight() - bottom - gap);
        }
    }
}
