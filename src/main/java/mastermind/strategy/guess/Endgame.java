package mastermind.strategy.guess;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.rules.Position;

/**
 * The best play among a handful of codes, on any board, where one of them tells nearly all the others apart. The
 * scoring must be known, unless one code is left.
 */
public final class Endgame {
    private static final int MOST_CODES = 40;

    private Endgame() {}

    /** A best guess, if that can be proved. No guess that cannot win takes fewer than two guesses for every code. */
    public static Optional<Code> best(List<Code> codes, Position position) {
        return codes.stream()
                .filter(guess -> codes.size() <= MOST_CODES && floorAfter(guess, codes, position) <= 2 * codes.size())
                .min(Comparator.comparingInt(guess -> floorAfter(guess, codes, position)));
    }

    /** The guesses of all the games together, this one included, if the best play after every feedback can be proved. */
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

    /** It is reached if no part has more than two codes, as is so whenever it is at most two guesses a code. */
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
