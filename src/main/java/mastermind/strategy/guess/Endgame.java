package mastermind.strategy.guess;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.rules.Position;

/**
 * This class finds the best play among a few codes, on a board of any size, where one of the codes tells nearly all the
 * others apart. The scoring must be known, unless only one code is left.
 */
public final class Endgame {
    private static final int MOST_CODES = 40;

    private Endgame() {}

    /**
     * Returns a best guess, if one of the codes can be proved to be one. A guess that cannot win needs at least two
     * guesses for each code. So the best of the codes is optimal if it needs no more than that in total.
     */
    public static Optional<Code> best(List<Code> codes, Position position) {
        return codes.stream()
                .filter(guess -> codes.size() <= MOST_CODES && floorAfter(guess, codes, position) <= 2 * codes.size())
                .min(Comparator.comparingInt(guess -> floorAfter(guess, codes, position)));
    }

    /**
     * Returns the total number of guesses over all the codes, including this guess. Returns nothing unless the best
     * play after every feedback can be proved.
     */
    public static OptionalInt totalAfter(Code guess, List<Code> codes, Position position) {
        int total = codes.size();
        for (List<Code> part : losingParts(guess, codes, position)) {
            Optional<Code> next = best(part, position);
            if (next.isEmpty()) {
                return OptionalInt.empty();
            }
            total += floorAfter(next.get(), part, position);
        }
        return OptionalInt.of(total);
    }

    /**
     * Returns a lower bound on the total number of guesses after this one, including it. The bound is exact if no part
     * has more than two codes, which is always so when the bound is at most two guesses for each code.
     */
    private static int floorAfter(Code guess, List<Code> codes, Position position) {
        return codes.size()
                + losingParts(guess, codes, position).stream()
                        .mapToInt(part -> 2 * part.size() - 1)
                        .sum();
    }

    private static List<List<Code>> losingParts(Code guess, List<Code> codes, Position position) {
        return position.divide(guess, codes).values().stream()
                .filter(part -> !part.contains(guess))
                // Under an unknown scoring the last code may earn several feedbacks, and is still one game.
                .distinct()
                .toList();
    }
}
