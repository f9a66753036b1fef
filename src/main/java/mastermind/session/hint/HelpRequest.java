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
 * This record holds the help that the player has asked for in one position.
 *
 * @param about the fact of which the player asked "Why?"
 * @param notes the notes as they were at this request, so that a hint stays while it is being noted
 * @param passed the facts that earlier hints of this game have dealt with
 * @param before the earlier requests that Back returns to, oldest first. Their own {@code before} is empty
 */
public record HelpRequest(Kind kind, Optional<Fact> about, Notes notes, Set<Fact> passed, List<HelpRequest> before) {
    public enum Kind {
        CLOSED,
        WHERE,
        STEP,
        /** The player has asked for the best guess. */
        GUESS,
        /** The player has asked for the best guess, even though it is the secret. */
        CODE,
        RATING,
        ALL_STEPS
    }

    private static final int MOST_BEFORE = 100;

    public static HelpRequest closed(Set<Fact> passed) {
        return new HelpRequest(Kind.CLOSED, Optional.empty(), Notes.NONE, passed, List.of());
    }

    public HelpRequest at(Kind next, Notes now) {
        return past(List.of(), next, now);
    }

    public HelpRequest asking(Fact fact) {
        return new HelpRequest(Kind.STEP, Optional.of(fact), notes, passed, history());
    }

    public HelpRequest past(List<Fact> facts, Kind next, Notes now) {
        return new HelpRequest(
                next,
                Optional.empty(),
                now,
                Stream.concat(passed.stream(), facts.stream()).collect(Collectors.toUnmodifiableSet()),
                history());
    }

    public HelpRequest back() {
        int last = before.size() - 1;
        return last < 0 ? closed(passed) : before.get(last).after(before.subList(0, last));
    }

    /** Returns the notes as they were at the first request. */
    public Notes firstNotes() {
        return before.isEmpty() ? notes : before.get(0).notes;
    }

    private HelpRequest after(List<HelpRequest> earlier) {
        return new HelpRequest(kind, about, notes, passed, List.copyOf(earlier));
    }

    /**
     * Returns the requests so far, with this one last. Past the limit the second request is forgotten, since the first
     * holds the notes that the hints start from.
     */
    private List<HelpRequest> history() {
        List<HelpRequest> all = new ArrayList<>(before);
        all.add(after(List.of()));
        if (all.size() > MOST_BEFORE) {
            all.remove(1);
        }
        return kind == Kind.CLOSED ? List.of() : List.copyOf(all);
    }
}
