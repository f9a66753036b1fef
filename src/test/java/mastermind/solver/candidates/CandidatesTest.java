package mastermind.solver.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CandidatesTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theSearchAndThePlainListAgreeWithBruteForce(int lies) {
        for (long seed = 0; seed < 150; seed++) {
            for (Position position : List.of(RandomPositions.withAnyLies(seed), RandomPositions.rough(seed, 700, 8))) {
                List<Code> codes = BruteForce.fitting(position.withLies(lies));
                check(new SearchedCandidates(position.withLies(lies), UNLIMITED), codes);
                check(new ListedCandidates(position.withLies(lies), UNLIMITED), codes);
            }
        }
    }

    private static void check(Candidates candidates, List<Code> codes) {
        String name = candidates.toString();
        assertThat(candidates.any().filter(codes::contains).isPresent())
                .as(name)
                .isEqualTo(!codes.isEmpty());
        assertThat(candidates.smallest()).as(name).isEqualTo(codes.stream().findFirst());
        assertThat(candidates.first(7))
                .as(name)
                .isEqualTo(codes.stream().limit(7).toList());
        assertThat(candidates.all(20)).as(name).isEqualTo(Optional.of(codes).filter(all -> all.size() <= 20));
        assertThat(candidates.count()).as(name).isEqualTo(Count.exactly(codes.size()));
        assertThat(candidates.knowledge())
                .as(name)
                .isEqualTo(codes.stream()
                        .map(code -> knownOf(code, candidates.position().rules()))
                        .reduce(Knowledge::or));
    }

    private static Knowledge knownOf(Code code, Rules rules) {
        return new Knowledge(
                rules,
                code.colours().mapToObj(Set::of).toList(),
                code.colours().boxed().collect(Collectors.toSet()));
    }

    /** Past the codes that can be listed, the count comes from sums over the rows. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCountPastTheListIsStillExactForFewRows(int lies) {
        Position position = Texts.position("colours: 8 / 112233 | 1 1 / 345678 | 0 4 / 121212 | 1 0")
                .withLies(lies);

        assertThat(new SearchedCandidates(position, UNLIMITED).count())
                .isEqualTo(Count.exactly(BruteForce.fitting(position).size()));
    }

    @Test
    void aScoringThatTheSearchCannotStateIsAnsweredFromTheList() {
        Rules rules = Rules.CLASSIC.withScoring(Scoring.ANYWHERE);
        List<Clue> rows = Texts.position("colours: 6 / 1155 | 1 1 / 5566 | 0 0").rows();

        assertThat(Candidates.of(new Position(rules, rows), UNLIMITED).all(1296).orElseThrow())
                .contains(Texts.code("1234"))
                .doesNotContain(Texts.code("1134"));
        assertThat(Candidates.of(new Position(Rules.CLASSIC, rows), UNLIMITED)
                        .all(1296)
                        .orElseThrow())
                .doesNotContain(Texts.code("1234"));
    }

    @Test
    void aDrawHoldsNoGuessWhoseFullTotalDidNotWin() {
        Position position = Texts.position("colours: 4 / feedback: total / 1234 | 4 / 1243 | 4");

        assertThat(Candidates.of(position, UNLIMITED)
                        .sample(1, 500, 0, Sample.Care.AMPLE)
                        .codes())
                .isNotEmpty()
                .isSubsetOf(BruteForce.fitting(position));
    }
}
