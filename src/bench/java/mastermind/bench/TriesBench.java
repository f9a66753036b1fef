package mastermind.bench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Evaluator;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;
import mastermind.wording.Names;

/** The games won in time and the time of a hint, beside the same strategy that knows of no limit. */
final class TriesBench {
    private static final int GAMES = 10;
    private static final int SAFE_TRIES = 12;

    private TriesBench() {}

    public static void main(String[] arguments) {
        System.out.println("| Board | Tries | Advice in time, ms | With no limit | Ratio of the totals |");
        for (Rules rules : List.of(limited(4, 8, 5), limited(5, 8, 5), limited(5, 8, 6), limited(5, 8, SAFE_TRIES))) {
            time(rules);
        }
        System.out.println("\n| Board | Tries | Won | Won by `best` with no limit |");
        for (Rules rules : List.of(
                limited(4, 6, 3),
                limited(4, 6, 4),
                limited(4, 6, 5),
                limited(4, 8, 3),
                limited(4, 8, 4),
                limited(4, 8, 5))) {
            int tries = rules.tries().orElseThrow();
            System.out.printf(
                    "| %s | %d | %d | %d |%n", Names.board(rules), tries, won(rules, tries), won(rules.board(), tries));
        }
    }

    private static Rules limited(int pegs, int colours, int tries) {
        return new Rules(pegs, colours).withTries(OptionalInt.of(tries));
    }

    private static long won(Rules rules, int tries) {
        return new Evaluator(new Adviser(), Strategy.BEST, Optional.empty(), Budget.unlimited(), games -> {})
                .overEverySecret(Position.none(rules))
                .wonWithin(tries);
    }

    private static void time(Rules rules) {

        Timings timed = new Timings();
        Timings plain = new Timings();
        Random random = new Random(1);
        for (int game = 0; game < GAMES; game++) {
            Code secret = rules.randomCode(random);
            Position position = Position.none(rules);
            while (position.triesLeft().orElseThrow() > 0) {
                Position now = position;

                Code guess = timed.time(() -> new Adviser().suggest(now, Strategy.BEST, Budget.unlimited()))
                        .map(Suggestion::guess)
                        .orElseThrow();
                plain.time(() -> new Adviser().suggest(now.under(rules.board()), Strategy.BEST, Budget.unlimited()));
                if (guess.equals(secret)) {
                    break;
                }
                position = position.with(new Clue(guess, rules.scoring().score(secret, guess)));
            }
        }
        System.out.printf(
                "| %s | %d | %s | %s | %.1f |%n",
                Names.board(rules), rules.tries().orElseThrow(), timed, plain, timed.total() / plain.total());
    }
}
