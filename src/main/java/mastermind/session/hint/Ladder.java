package mastermind.session.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Notes;
import mastermind.rules.Fact;

/**
 * What help the player has asked for in one position.
 *
 * @param about the fact of which they asked "Why?"
 *
 * @param notes as they were when this was asked, so that a hint stays while it is being noted
 * @param passed the facts that earlier hints of this game have dealt with
 * @param before the rungs that Back returns to, the first one first. They have none of their own
 */
public record Ladder(Rung rung, Optional<Fact> about, Notes notes, Set<Fact> passed, List<Ladder> before) {
    public enum Rung {
        CLOSED,
        WHERE,
        STEP,
        GUESS,
        RATING,
        ALL_STEPS
    }

    private static final int MOST_BEFORE = 100;

    public static Ladder closed(Set<Fact> passed) {
        return new Ladder(Rung.CLOSED, Optional.empty(), Notes.NONE, passed, List.of());
    }

    public Ladder at(Rung next, Notes now) {
        return past(List.of(), next, now);
    }

    public Ladder asking(Fact fact) {
        return new Ladder(Rung.STEP, Optional.of(fact), notes, passed, history());
    }

    public Ladder past(List<Fact> facts, Rung next, Notes now) {
        return new Ladder(
                next,
                Optional.empty(),
                now,
                Stream.concat(passed.stream(), facts.stream()).collect(Collectors.toUnmodifiableSet()),
                history());
    }

    public Ladder back() {
        int last = before.size() - 1;
        return last < 0 ? closed(passed) : before.get(last).after(before.subList(0, last));
    }

    /** The notes as they were at the first rung. */
    public Notes firstNotes() {
        return before.isEmpty() ? notes : before.get(0).notes;
    }

    private Ladder after(List<Ladder> earlier) {
        return new Ladder(rung, about, notes, passed, List.copyOf(earlier));
    }

    /** Past the limit the second rung is forgotten, since the first holds the notes that the hints start from. */
    private List<Ladder> history() {
        List<Ladder> all = new ArrayList<>(before);
        all.add(after(List.of()));
        if (all.size() > MOST_BEFORE) {
            all.remove(1);
        }
        return rung == Rung.CLOSED ? List.of() : List.copyOf(all);
    }
}
