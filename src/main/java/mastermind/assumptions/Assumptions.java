package mastermind.assumptions;

import static mastermind.notation.paste.Doubt.When.ALWAYS;
import static mastermind.notation.paste.Doubt.When.IF_ANOTHER_FITS;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.notation.paste.Doubt;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.Code;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * This record holds a game after the reader's assumptions have been checked against its rows. This check alone keeps a
 * wrong assumption from making an honest code-maker look like a cheat.
 *
 * @param taken the readings that the text itself showed to be meant
 * @param choice the doubt that the player must settle first, if there is one
 */
public record Assumptions(GameRead read, List<Doubt.Reading> taken, Optional<Choice> choice) {
    /** A choice is a doubt, with what comes of each reading. */
    public record Choice(Line line, List<Outcome> outcomes) {}

    /**
     * An outcome is what comes of one reading.
     *
     * @param read the game, or the last of several, unless the reading leaves the text with faults
     * @param smallest the smallest code of that game, if every game has one
     */
    public record Outcome(Doubt.Reading reading, Optional<GameRead> read, Optional<Code> smallest) {}

    public static Assumptions check(GameRead read, Budget budget) {
        boolean whole = read.unanswered().isEmpty();
        boolean accuses = whole
                && !read.doubts().isEmpty()
                && Candidates.of(read.game().position(), budget).any().isEmpty();
        for (Doubt doubt : read.doubts()) {
            boolean always = doubt.when() == ALWAYS;
            if (always || accuses || (whole && doubt.when() == IF_ANOTHER_FITS)) {
                List<Outcome> outcomes = doubt.readings().stream()
                        .map(reading -> outcome(reading, read, budget))
                        .toList();
                List<Outcome> fitting = outcomes.stream()
                        .filter(outcome -> outcome.read().isPresent()
                                && (outcomes.size() == 1 || outcome.smallest().isPresent()))
                        .toList();
                if (doubt.shown() && fitting.size() == 1 && (always || !fitting.contains(outcomes.get(0)))) {
                    Assumptions rest = check(fitting.get(0).read().orElseThrow(), budget);
                    return new Assumptions(
                            rest.read,
                            Stream.concat(Stream.of(fitting.get(0).reading()), rest.taken.stream())
                                    .toList(),
                            rest.choice);
                }
                if (always || !fitting.stream().allMatch(outcomes.get(0)::equals)) {
                    return new Assumptions(read, List.of(), Optional.of(new Choice(doubt.line(), outcomes)));
                }
            }
        }
        return new Assumptions(read, List.of(), Optional.empty());
    }

    private static Outcome outcome(Doubt.Reading reading, GameRead read, Budget budget) {
        try {
            List<GameRead> games = read.rereader().read(reading.edit());
            GameRead last = games.get(games.size() - 1);
            last.settled();
            List<Optional<Code>> smallest = games.stream()
                    .map(game -> Candidates.of(game.game().position(), budget).smallest())
                    .toList();
            return new Outcome(
                    reading,
                    Optional.of(last),
                    smallest.contains(Optional.empty()) ? Optional.empty() : smallest.get(games.size() - 1));
        } catch (BadInput moreToAsk) {
            return new Outcome(reading, Optional.empty(), Optional.empty());
        }
    }

    /**
     * Returns the faults and questions that keep the game from being used. A choice is returned alone, since everything
     * else may depend on it.
     */
    public List<BadInput> open() {
        return choice.map(asked -> List.of(asked.line().bad(InputProblem.TWO_READINGS, asked)))
                .orElseGet(read::unanswered);
    }

    /** Returns the game, unless something is left to ask. */
    public Game game() throws BadInput {
        List<BadInput> open = open();
        if (!open.isEmpty()) {
            throw BadInput.of(open);
        }
        return read.game();
    }
}
