package mastermind.solver.reason;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.Spelling;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.Solver;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.wording.Names;
import mastermind.wording.StepWords;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every step is checked by brute force, from nothing but its own rows and given facts. */
class ReasonerTest {
    private static final int POSITIONS = 120;

    @Test
    void everyStepFollowsAndTheChainIsComplete() {
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        for (long seed = 0; seed < POSITIONS; seed++) {
            Position position = seed % 2 == 0 ? RandomPositions.honestOrNot(seed) : played(seed);
            for (Position tried : List.of(
                    position,
                    RandomPositions.partlyForgotten(position, seed),
                    RandomPositions.rough(seed, 300, 5),
                    RandomPositions.underAnyRules(2 * seed, 300, 5),
                    RandomPositions.underAnyRules(2 * seed + 1, 1300, 4))) {
                check(tried, met);
            }
        }
        assertThat(EnumSet.complementOf(EnumSet.copyOf(met)))
                .isSubsetOf(Technique.CLASH, Technique.AGREEMENT, Technique.SEARCH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1122 0 0 | no-keys | Row 1 has no hits. So the code has no [1] or [2].
            1122 0 0 / 5156 1 2 | count-the-rest | We know that the code has no [1]. Row 2 has 3 hits, which can only come from [5 5 6]. So the code has [6]. The code has [5] at least twice.
            1234 0 2 / 1235 0 1 | compare-pegs | Leave out what the two rows share. Row 1 is left with [4], and row 2 with [5]. Row 1 has 1 more hit. For that, [4] must give 1 hit, and [5] none. So the code has [4]. The code has no [5].
            1122 1 1 / 3344 0 2 | add-up-keys | Rows 1 and 2 have nothing in common, and 4 hits together. That fills the whole code. So the code has no [5] or [6].
            1122 1 0 / 3344 0 1 / 1536 0 1 | count-the-group | Rows 1 and 2 explain at most 2 slots of the code. So 2 others must hold [5] or [6]. That gives row 3 at least 1 hit. That leaves no hit for the rest of the row. So the code has no [1] or [3].
            feedback: slots / 1234 .WB. | read-the-marks | Row 1 marks [2] as misplaced. So the code has [2]. Slot 2 is not [2].
            scoring: anywhere / 1112 0 1 | count-the-rest | Row 1 has only 1 hit. With [1] in the code, this scoring would give it at least 3. So the code has no [1].
            known: has 5 / 1234 0 1 | given | You know this from elsewhere. So the code has [5].
            1234 3 1 | impossible-score | Row 1 has all but one in place, so that one cannot be misplaced. So no code fits.
            """)
    void aStepReadsAsAPlayerWouldArgue(String rows, String technique, String text) {
        Game game = Texts.game("colours: 6 / " + rows);

        assertThat(reasoning(game.position()).steps())
                .filteredOn(step -> Spelling.of(step.technique()).equals(technique))
                .extracting(step -> new StepWords(Names.of(game)).text(step))
                .contains(text);
    }

    @Test
    @Tag("slow")
    void whatOnlyParityRefutesIsCalledASearch() {
        assertThat(reasoning(RandomPositions.rotations(8)).steps())
                .extracting(Step::technique)
                .containsExactly(Technique.SEARCH);
    }

    @Test
    void theChainOnTheLargestBoardHoldsOfEveryCodeThatIsFound() {
        Position position = RandomPositions.honest(new Rules(10, 100), 30, new Random(1));
        List<Code> codes = Solver.first(position, 20, Budget.unlimited());

        assertThat(reasoning(position).steps())
                .isNotEmpty()
                .allMatch(step -> codes.stream().allMatch(code -> has(code, step.gives())));
    }

    @Test
    void theWayToACodeKeepsNoStepThatItCanSpareAndNoBookkeepingOfItsOwn() {
        List<Step> steps = reasoning(Texts.game("colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2 / 1462 1 1")
                        .position())
                .steps();

        assertThat(steps).hasSizeLessThan(8).noneMatch(step -> step.technique().isBookkeeping());
        assertThat(steps)
                .filteredOn(step -> step.technique() == Technique.SUPPOSE)
                .hasSize(1);
        assertThat(steps.get(0).gives()).noneMatch(Fact::isAboutSlot);
        assertThat(steps)
                .allMatch(step -> step.gives().stream()
                        .anyMatch(fact -> fact.kind() == Fact.Kind.HOLDS
                                || steps.stream()
                                        .anyMatch(later -> later.given().contains(fact))));
    }

    @Test
    void whatHoldsWhicheverRowIsWrongIsTrueOfEveryCodeWithOneWrongRow() {
        int agreements = 0;
        for (long seed = 0; seed < POSITIONS; seed++) {
            Position position = played(seed);
            List<Integer> suspects = IntStream.range(0, position.size())
                    .boxed()
                    .filter(row -> !BruteForce.fitting(position.without(row)).isEmpty())
                    .toList();
            List<Code> codes = BruteForce.fitting(position.withLies(1));
            for (Step step : Reasoner.despiteOneOf(suspects, position, Budget.unlimited())
                    .steps()) {
                assertThat(codes).as("%s in %s", step, position).allMatch(code -> has(code, step.gives()));
                agreements += step.technique() == Technique.AGREEMENT ? 1 : 0;
            }
        }
        assertThat(agreements).isGreaterThan(POSITIONS / 2);
    }

    private static Position played(long seed) {
        Random random = RandomPositions.random(seed);
        Rules rules =
                List.of(Rules.CLASSIC, new Rules(4, 6, false), new Rules(5, 4)).get(random.nextInt(3));
        Position honest = RandomPositions.honest(rules, 2 + random.nextInt(4), random);
        return random.nextInt(3) == 0 ? RandomPositions.withSlips(honest, 1, random) : honest;
    }

    private static Reasoning reasoning(Position position) {
        Budget budget = Budget.unlimited();
        return Candidates.of(position, budget)
                .knowledge()
                .map(known -> Reasoner.towards(known, position, budget))
                .orElseGet(() -> Reasoner.proof(position, Explainer.conflict(position, budget), budget));
    }

    private static void check(Position position, Set<Technique> met) {
        List<Code> all = BruteForce.codes(position.rules());
        List<Code> fitting = all.stream().filter(position::allows).toList();
        List<Step> steps = reasoning(position).steps();
        List<Fact> given = checkChain(steps, List.of(), position, all, met);

        assertThat(steps.stream().filter(Step::isContradiction))
                .as("%s", position)
                .containsExactlyElementsOf(
                        fitting.isEmpty() ? steps.subList(steps.size() - 1, steps.size()) : List.of());
        for (int cell = 0;
                !fitting.isEmpty()
                        && cell < position.rules().pegs() * position.rules().colours();
                cell++) {
            Fact holds = Fact.holds(
                    cell % position.rules().pegs(), cell / position.rules().pegs());
            for (Fact fact : List.of(holds, holds.opposite(), Fact.in(holds.colour()))) {
                assertEquals(
                        fitting.stream().allMatch(fact::isTrueOf),
                        given.stream().anyMatch(each -> each.implies(fact)),
                        () -> fact + " in " + position);
            }
        }
    }

    /** Returns all the facts that are then given. */
    private static List<Fact> checkChain(
            List<Step> steps, List<Fact> before, Position position, List<Code> all, Set<Technique> met) {
        List<Fact> given = new ArrayList<>(before);
        for (Step step : steps) {
            met.add(step.technique());
            Position own = position.only(step.rows());
            Supplier<String> where = () -> step + " in " + position;
            assertTrue(given.containsAll(step.given()), where);
            assertTrue(
                    step.gives().stream().noneMatch(fact -> given.stream().anyMatch(old -> old.implies(fact))), where);
            assertTrue(
                    all.stream()
                            .filter(code -> has(code, step.given()) && own.allows(code))
                            .allMatch(code -> !step.isContradiction() && has(code, step.gives())),
                    where);
            assertFalse(
                    new StepWords(Names.of(Game.copiedFrom(
                                    position, Alphabets.fromOne(position.rules().colours()))))
                            .text(step)
                            .matches(".*(\\{|  | [.,]).*"),
                    where);
            if (step.parts().size() > 1) {
                checkChain(step.parts(), given, position, all, met);
            } else if (step.technique() == Technique.SUPPOSE) {
                checkChain(
                        step.inner(),
                        Stream.concat(step.given().stream(), Stream.of(step.supposed()))
                                .toList(),
                        position,
                        all,
                        met);
                assertTrue(step.inner().get(step.inner().size() - 1).isContradiction(), where);
            }
            given.addAll(step.gives());
        }
        return given;
    }

    private static boolean has(Code code, List<Fact> facts) {
        return facts.stream().allMatch(fact -> fact.isTrueOf(code));
    }
}
