package mastermind.session.hint;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Notes;
import mastermind.solver.reason.Fact;

/**
 * What help the player has asked for in one position.
 *
 * @param about the fact of which they asked "Why?"
 * @param page which direct step of a supposition is in view
 * @param notes as they were when this was asked, so that a hint stays while it is being noted
 * @param passed the facts that earlier hints of this game have dealt with
 */
public record Ladder(
        Rung rung, Optional<Fact> about, int page, Notes notes, Set<Fact> passed, Optional<Ladder> before) {
    public enum Rung {
        CLOSED,
        WHERE,
        STEP,
        GUESS,
        RATING,
        ALL_STEPS
    }

    public static Ladder closed(Set<Fact> passed) {
        return new Ladder(Rung.CLOSED, Optional.empty(), 0, Notes.NONE, passed, Optional.empty());
    }

    public Ladder at(Rung next, Notes now) {
        return new Ladder(next, Optional.empty(), 0, now, passed, history());
    }

    public Ladder asking(Fact fact) {
        return new Ladder(Rung.STEP, Optional.of(fact), 0, notes, passed, history());
    }

    public Ladder nextPage() {
        return new Ladder(rung, about, page + 1, notes, passed, history());
    }

    public Ladder past(List<Fact> facts, Rung next, Notes now) {
        return new Ladder(
                next,
                Optional.empty(),
                0,
                now,
                Stream.concat(passed.stream(), facts.stream()).collect(Collectors.toUnmodifiableSet()),
                history());
    }

    public Ladder back() {
        return before.orElse(closed(passed));
    }

    /** The notes as they were at the first rung. */
    public Notes firstNotes() {
        Ladder first = this;
        while (first.before.isPresent()) {
            first = first.before.get();
        }
        return first.notes;
    }

    private Optional<Ladder> history() {
        return Optional.of(this).filter(ladder -> rung != Rung.CLOSED);
    }
}
