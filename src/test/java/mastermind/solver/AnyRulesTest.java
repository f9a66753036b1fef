package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Evaluator;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

/**
 * Every question to the solver against brute force, under any scoring, feedback, repeats, leading zero and known facts.
 */
class AnyRulesTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    @Test
    void theCandidatesAreThoseOfBruteForce() {
        for (long seed = 0; seed < 700; seed++) {
            Position position = RandomPositions.underAnyRules(seed, 700, 6).withLies(Math.max(0, (int) (seed % 5) - 2));
            List<Code> codes = BruteForce.fitting(position);
            Candidates candidates = Candidates.of(position, UNLIMITED);

            assertThat(candidates.first(1000)).as("%s", position).isEqualTo(codes);
            assertThat(candidates.all(1000)).as("%s", position).contains(codes);
            assertThat(candidates.smallest())
                    .as("%s", position)
                    .isEqualTo(codes.stream().findFirst());
            assertThat(candidates.count()).as("%s", position).isEqualTo(Count.exactly(codes.size()));
            assertThat(candidates.knowledge()).as("%s", position).isEqualTo(Knowledge.of(position.rules(), codes));
        }
    }

    @Test
    void aContradictionGetsEveryRuleThatFitsAndEveryRepair() {
        Set<RuleFix> met = new HashSet<>();
        for (long seed = 0; seed < 900; seed++) {
            Position position = RandomPositions.underAnyRules(seed, 260, 7);
            if (BruteForce.fitting(position).isEmpty()) {
                CauseRanking ranking = CauseRanking.of(position, UNLIMITED);
                ranking.ruleFixes().forEach(fix -> met.add(fix.fix()));
                checkRules(position, ranking);
                checkRepairs(position);
            }
        }
        assertThat(met).containsAll(Rules.CLASSIC.withScoring(Scoring.UNKNOWN).scorings());
    }

    private static void checkRules(Position position, CauseRanking ranking) {
        Map<RuleFix, Count> expected = new HashMap<>();
        for (Scoring scoring : position.rules().withScoring(Scoring.UNKNOWN).scorings()) {
            expected.put(
                    scoring,
                    Count.exactly(
                            BruteForce.fitting(position.under(position.rules().withScoring(scoring)))
                                    .size()));
        }
        expected.values().removeIf(Count.exactly(0)::equals);

        assertThat(ranking.ruleFixes().stream()
                        .filter(fix -> fix.fix() instanceof Scoring)
                        .collect(Collectors.toMap(CauseRanking.Fix::fix, CauseRanking.Fix::count)))
                .as("%s", position)
                .isEqualTo(expected);
        assertThat(Explainer.blacksFit(position, UNLIMITED))
                .as("%s", position)
                .isEqualTo(BruteForce.fitting(position.first(0)).stream()
                        .anyMatch(code ->
                                position.rows().stream().allMatch(clue -> hasItsBlacks(position.rules(), clue, code))));
    }

    private static boolean hasItsBlacks(Rules rules, Clue clue, Code code) {
        Score score = BruteForce.score(rules, Scoring.STANDARD, code, clue.guess());
        return !clue.feedback().kind().statesBlacks()
                || (score.black() == clue.feedback().black()
                        && score.marks().blacks() == clue.feedback().marks().blacks());
    }

    private static void checkRepairs(Position position) {
        for (Explanation.Suspect suspect : Explainer.completed(
                        Explainer.outline(position, UNLIMITED), position, UNLIMITED)
                .suspects()) {
            Position others = position.without(suspect.row());
            Clue clue = position.row(suspect.row());
            Set<Feedback> earned = others.secrets(BruteForce.fitting(others)).stream()
                    .map(secret -> position.rules()
                            .retold(
                                    clue,
                                    BruteForce.score(position.rules(), secret.scoring(), secret.code(), clue.guess())))
                    .collect(Collectors.toSet());

            assertThat(suspect.repairs()).as("%s", position).isNotEmpty().isSubsetOf(earned);
            assertThat(suspect.repairs().size() == earned.size()
                            || position.rules().pegs() > 6)
                    .as("%s", position)
                    .isTrue();
        }
    }

    @Test
    void aOneStepStrategyPlaysTheBestOfAllTheGuessesThatTheRulesAllow() {
        for (long seed = 0; seed < 400; seed++) {
            Position position = RandomPositions.underAnyRules(seed, 260, 2).first((int) (seed % 2));
            List<Code> codes = BruteForce.fitting(position);
            if (!codes.isEmpty() && position.rules().scoring() != Scoring.UNKNOWN) {
                Comparator<Code> byWorstCase = Comparator.<Code>comparingInt(
                                guess -> position.divide(guess, codes).values().stream()
                                        .mapToInt(List::size)
                                        .max()
                                        .orElseThrow())
                        .thenComparing(guess -> !codes.contains(guess))
                        .thenComparing(Comparator.naturalOrder());

                assertThat(new Adviser().guess(position, Strategy.MINIMAX, UNLIMITED))
                        .as("%s", position)
                        .isEqualTo(BruteForce.codes(position.rules().ofGuesses()).stream()
                                .filter(guess -> !position.missed(guess))
                                .min(byWorstCase));
            }
        }
    }

    @Test
    void theOptimalTotalIsThatOfTryingEveryGuess() {
        int met = 0;
        for (long seed = 0; seed < 300; seed++) {
            Position start = RandomPositions.underAnyRules(seed, 30, 1).first(0);
            if (Strategy.OPTIMAL.suits(start.rules())) {
                met++;

                assertThat(new Evaluator(new Adviser(), Strategy.OPTIMAL, Optional.empty(), UNLIMITED, done -> {})
                                .overEverySecret(start)
                                .total())
                        .as("%s", start)
                        .isEqualTo(leastTotal(start, BruteForce.fitting(start), new HashMap<>()));
            }
        }
        assertThat(met).isGreaterThan(80);
    }

    private static int leastTotal(Position start, List<Code> codes, Map<List<Code>, Integer> known) {
        if (!known.containsKey(codes)) {
            int least = Integer.MAX_VALUE;
            for (Code guess : BruteForce.codes(start.rules().ofGuesses())) {
                Collection<List<Code>> parts = start.divide(guess, codes).values();
                if (parts.size() > 1 || codes.contains(guess)) {
                    least = Math.min(
                            least,
                            codes.size()
                                    + parts.stream()
                                            .filter(part -> !part.contains(guess))
                                            .mapToInt(part -> leastTotal(start, part, known))
                                            .sum());
                }
            }
            known.put(codes, least);
        }
        return known.get(codes);
    }

    @Test
    void marksAreSolvedAndCountedExactlyOnTheLargestBoard() {
        Rules rules = new Rules(16, 100, true, FeedbackKind.SLOTS);
        Random random = RandomPositions.random(1);
        Code secret = rules.randomCode(random);
        Position position = Position.none(rules);
        for (Code guess = rules.randomCode(random);
                !guess.equals(secret);
                guess = Candidates.of(position, UNLIMITED)
                        .sample(1, 1, position.size(), Sample.Care.QUICK)
                        .codes()
                        .get(0)) {
            position = position.with(new Clue(guess, rules.answer(secret, guess)));
            Count count = Candidates.of(position, UNLIMITED).count();

            assertThat(count.exact()).isTrue();
            assertThat(Candidates.of(position, UNLIMITED).all(2000).map(List::size))
                    .isEqualTo(Optional.of(count.value())
                            .filter(few -> few.compareTo(BigInteger.valueOf(2000)) <= 0)
                            .map(BigInteger::intValue));
        }
        assertThat(position.size()).isBetween(5, 25);
    }

    @Test
    void factsAloneAreCountedExactlyOnAnyBoard() {
        Position position = Texts.position("pegs: 16 / colours: 100 / leading-zero: no / known: has 5");

        assertThat(Candidates.of(position, UNLIMITED).count())
                .isEqualTo(Count.exactly(position.rules()
                        .codeCount()
                        .subtract(BigInteger.valueOf(98)
                                .multiply(BigInteger.valueOf(99).pow(15)))));
    }
}
