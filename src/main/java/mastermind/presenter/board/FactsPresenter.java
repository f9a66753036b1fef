package mastermind.presenter.board;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.PegMark;
import mastermind.rules.Fact;
import mastermind.rules.KnownFacts;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.hint.NoteFacts;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** What the player knows from elsewhere. It is marked as notes are, but it belongs to the game, and binds the solver. */
public final class FactsPresenter {
    /** The problem says why the last click was not taken as it stood, and is empty otherwise. */
    public record State(ColourGrid grid, String problem) {}

    /** The marks in the order in which clicks reach them. */
    private static final List<Optional<Notes.Mark>> CYCLE =
            List.of(Optional.of(Notes.Mark.CROSSED), Optional.of(Notes.Mark.SURE), Optional.empty());

    public final Watched<State> state;

    private final Session session;
    private final Variable<String> problem = new Variable<>("");

    public FactsPresenter(Session session) {
        this.session = session;
        Watched<Game> game = session.state.map(SessionState::game);
        game.onChange(() -> problem.set(""));
        state = game.map(FactsPresenter::grid).combine(problem, State::new);
    }

    /** Crosses the colour out, then marks it as sure, then takes the mark away. A mark that would leave no secret is passed over. */
    public void cycle(Notes.Cell cell) {
        Game game = session.game();
        if (game.mode() != Mode.ASSIST || !cell.isOn(game.rules())) {
            return;
        }
        Optional<Notes.Mark> present = Stream.of(Notes.Mark.values())
                .filter(mark -> game.known().stated().contains(NoteFacts.of(cell, mark)))
                .findAny();
        String clash = "";
        for (int next = CYCLE.indexOf(present) + 1;
                !CYCLE.get(next % CYCLE.size()).equals(present);
                next++) {
            Set<Fact> facts = new HashSet<>(game.known().stated());
            present.ifPresent(mark -> facts.remove(NoteFacts.of(cell, mark)));
            CYCLE.get(next % CYCLE.size()).ifPresent(mark -> facts.add(NoteFacts.of(cell, mark)));
            KnownFacts changed = new KnownFacts(facts);
            if (changed.leaveASecret(game.rules())) {
                session.play(game.withKnown(changed));
                break;
            }
            clash = clash(changed, game);
        }
        problem.set(clash);
    }

    private static String clash(KnownFacts facts, Game game) {
        Names names = Names.of(game);
        OptionalInt slot = facts.slotWithoutColour(game.rules());
        return slot.isPresent()
                ? names.words().text("facts.noColour", slot.getAsInt() + 1)
                : Words.text(
                        "facts.noSlot",
                        names.colour(facts.colourWithoutSlot(game.rules()).orElseThrow()));
    }

    private static ColourGrid grid(Game game) {
        return new ColourGrid(
                ColourGrid.lines(game.rules().pegs(), false),
                Palette.of(game).all(),
                game.known().stated().stream()
                        .collect(Collectors.toMap(
                                NoteFacts::cellOf,
                                fact -> fact.kind() == Fact.Kind.HOLDS || fact.kind() == Fact.Kind.AT_LEAST
                                        ? PegMark.SURE
                                        : PegMark.CROSSED)),
                Map.of());
    }
}
