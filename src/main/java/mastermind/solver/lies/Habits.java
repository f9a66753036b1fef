package mastermind.solver.lies;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Rules;

/**
 * This class measures how well a maker's own taste explains the secrets so far. An honest maker who favours some
 * colours, or never repeats one, can meet the same advice with the same bad luck in game after game, and must not look
 * like a dodger for that.
 */
final class Habits {
    /**
     * Before the first game, each colour counts as seen this often, and so do all the numbers of different colours
     * together.
     */
    private static final double PRIOR = 2;

    private static final int RANDOM_CODES = 2000;

    private Habits() {}

    /**
     * Returns how many times as likely the secrets are from a maker with habits as from one who draws them at random.
     * It is never less than 1.
     */
    static double odds(Rules board, List<Code> secrets) {
        Random random = new Random(0);
        List<Long> usual = Stream.generate(() -> variety(board.randomCode(random)))
                .limit(secrets.size() > 1 ? RANDOM_CODES : 0)
                .toList();
        double byColours = 1;
        double byVariety = 1;
        for (int game = 1; game < secrets.size(); game++) {
            List<Code> earlier = secrets.subList(0, game);
            for (int colour : secrets.get(game).toArray()) {
                double seen = earlier.stream()
                        .mapToInt(secret -> secret.count(colour))
                        .sum();
                byColours *= (seen + PRIOR) / (game * board.pegs() + PRIOR * board.colours()) * board.colours();
            }
            long variety = variety(secrets.get(game));
            double chance = (1.0 + Collections.frequency(usual, variety)) / RANDOM_CODES;
            double alike = earlier.stream()
                    .filter(secret -> variety(secret) == variety)
                    .count();
            byVariety *= (alike + PRIOR * chance) / (game + PRIOR) / chance;
        }
        return Math.max(1, byColours) * Math.max(1, byVariety);
    }

    /** Returns how many different colours the code has. */
    private static long variety(Code code) {
        return code.colours().distinct().count();
    }
}
