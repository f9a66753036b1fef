package mastermind.bench;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.lies.Luck;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.EvasiveMaker;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;

/**
 * This benchmark measures how soon the audit flags the evasive maker, and how often it flags honest ones, for three
 * kinds of breaker.
 */
final class LuckBench {
    private static final Rules RULES = Rules.CLASSIC;
    private static final Budget UNLIMITED = Budget.unlimited();
    private static final int SERIES = 1000;
    private static final int GAMES = 50;

    private final Function<Position, Code> breaker;
    private final Map<Position, Code> guesses = new HashMap<>();
    private final Map<Position, Luck> weighed = new HashMap<>();

    private LuckBench(Function<Position, Code> breaker) {
        this.breaker = breaker;
    }

    public static void main(String[] arguments) {
        List<Code> codes = BruteForce.codes(RULES);
        Map<String, Predicate<Code>> habits = new LinkedHashMap<>();
        habits.put("any code", code -> true);
        habits.put("no repeats", code -> code.repeatedColour().isEmpty());
        habits.put("two pairs", code -> code.colours().allMatch(colour -> code.count(colour) == 2));
        habits.put("the last three colours", code -> code.colours().allMatch(colour -> colour > 2));
        Adviser adviser = new Adviser();
        Map<String, Function<Position, Code>> breakers = new LinkedHashMap<>();
        breakers.put(
                "the advice",
                position -> adviser.guess(position, Strategy.BEST, UNLIMITED).orElseThrow());
        breakers.put(
                "minimax",
                position -> adviser.guess(position, Strategy.MINIMAX, UNLIMITED).orElseThrow());
        breakers.put("some code that fits", position -> {
            List<Code> left = Candidates.of(position, UNLIMITED).first(codes.size());
            return left.get(RandomPositions.random(position.rows().toString().hashCode())
                    .nextInt(left.size()));
        });
        for (Map.Entry<String, Function<Position, Code>> breaker : breakers.entrySet()) {
            LuckBench bench = new LuckBench(breaker.getValue());
            System.out.printf("Against %s, flagged of %d series:%n", breaker.getKey(), SERIES);
            for (int games = 1; games <= 3; games++) {
                bench.report("evasive, within " + games, games, random -> () -> bench.evasive(random.nextLong()));
            }
            habits.forEach((name, habit) -> {
                List<Code> own = codes.stream().filter(habit).toList();
                bench.report(
                        "honest, " + name, GAMES, random -> () -> bench.honest(own.get(random.nextInt(own.size()))));
            });
            bench.report("honest, three favourite secrets", GAMES, random -> {
                List<Code> own =
                        Stream.generate(() -> RULES.randomCode(random)).limit(3).toList();
                return () -> bench.honest(own.get(random.nextInt(own.size())));
            });
        }
    }

    private void report(String maker, int games, Function<Random, Supplier<Position>> series) {
        int flagged = 0;
        for (int seed = 0; seed < SERIES; seed++) {
            Supplier<Position> next = series.apply(RandomPositions.random(seed));
            Luck luck = Luck.NONE;
            for (int game = 0; game < games && !luck.isSuspicious(); game++) {
                luck = luck.and(weighed.computeIfAbsent(
                        next.get(), played -> Luck.of(played, UNLIMITED).orElseThrow()));
            }
            flagged += luck.isSuspicious() ? 1 : 0;
        }
        System.out.printf("  %s: %d%n", maker, flagged);
    }

    private Position evasive(long seed) {
        return play((position, guess) -> EvasiveMaker.score(position, guess, seed, UNLIMITED));
    }

    private Position honest(Code secret) {
        return play((position, guess) -> RULES.answer(secret, guess));
    }

    private Position play(BiFunction<Position, Code, Feedback> maker) {
        Position position = Position.none(RULES);
        while (position.rows().stream().noneMatch(Clue::claimsWin)) {
            Code guess = guesses.computeIfAbsent(position, breaker);
            position = position.with(new Clue(guess, maker.apply(position, guess)));
        }
        return position;
    }
}
