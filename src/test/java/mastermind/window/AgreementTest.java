package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.count.Count;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import mastermind.window.parts.PegMark;
import mastermind.wording.CauseWords;
import mastermind.wording.CountWords;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command and every card gives one answer to "is this code still possible?", which is that of brute force. */
class AgreementTest extends Driver {
    private static final String MISSED_1614 =
            "colours: 6 / 1123 1 1 / 1415 1 2 / 1561 1 2 / 5111 0 3 / 1256 1 1 / 5151 0 2 / 1614 3 1 / 1534 2 0";

    static LongStream seeds() {
        return LongStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Tag("slow")
    void onRandomPositionsUnderAnyRulesWithPartialFeedbackAndLies(long batch) throws IOException {
        for (long seed = 10 * batch; seed < 10 * (batch + 1); seed++) {
            Position position =
                    seed % 2 == 0 ? RandomPositions.rough(seed, 130, 6) : RandomPositions.underAnyRules(seed, 130, 6);
            String text = GameWriter.copy(
                    Game.copiedFrom(position, Alphabets.fromOne(position.rules().colours())), Format.TYPED);
            checkCommands(position.withLies((int) (seed % 4)), text);
            checkRatingAndProof(position, text, position.rules().randomCode(new Random(seed)));
            checkRatingAndProof(position, text, position.row(0).guess());
            load(text);
            if (!entry().finished()) {
                checkCards(position, text);
            }
        }
    }

    private static void checkCommands(Position position, String text) throws IOException {
        List<String> codes = spelt(BruteForce.fitting(position));
        String lies = "--lies=" + position.lies();
        assertThat(ask(text, "list", lies, "--limit=1000").get("codes"))
                .as(text)
                .isEqualTo(codes);
        assertThat(ask(text, "count", lies).get("count")).as(text).isEqualTo(String.valueOf(codes.size()));
        assertThat(ask(text, "solve", lies).get("smallest")).as(text).isEqualTo(codes.isEmpty() ? null : codes.get(0));
        List<String> missed = missed(position);
        boolean playable = !codes.isEmpty() && !missed.containsAll(spelt(BruteForce.fitting(position.first(0))));
        for (String strategy : List.of("smallest", "minimax", "sampled", "deep", "best")) {
            Object guess = ask(text, "hint", lies, "--strategy=" + strategy).get("guess");
            assertThat(guess != null).as("%s%s %s", text, lies, strategy).isEqualTo(playable);
            assertThat(missed).as("%s%s %s", text, lies, strategy).doesNotContain(String.valueOf(guess));
        }
    }

    private static void checkRatingAndProof(Position position, String text, Code guess) throws IOException {
        List<Code> codes = BruteForce.fitting(position);
        Map<String, Object> rating = ask(text, "rate", "--guess=" + spelt(guess));
        assertThat(rating.get("canBeSecret")).as(text).isEqualTo(codes.isEmpty() ? null : codes.contains(guess));
        assertThat(missed(position)).as(text).doesNotContain(String.valueOf(rating.get("better")));
        for (String command : List.of("explain", "why")) {
            assertThat(ask(text, command).get("verdict"))
                    .as(text)
                    .isEqualTo(codes.isEmpty() ? "cheating" : "consistent");
        }
    }

    private void checkCards(Position position, String text) {
        boolean consistent = !BruteForce.fitting(position).isEmpty();
        assertThat(title())
                .as(text)
                .startsWith(
                        consistent
                                ? CountWords.heading(Count.exactly(
                                        BruteForce.fitting(position).size()))
                                : "No code fits");
        Position allowing = IntStream.rangeClosed(0, position.size())
                .mapToObj(position::withLies)
                .filter(each -> !missed(position).containsAll(spelt(BruteForce.fitting(each))))
                .findFirst()
                .orElse(position);
        List<Code> codes = BruteForce.fitting(allowing);
        if (codes.isEmpty()
                || BruteForce.fitting(position.withLies(Position.MAX_LIES)).isEmpty()) {
            return;
        }
        int since = consistent
                ? 0
                : CauseRanking.of(position, Budget.unlimited()).changes().stream()
                        .mapToInt(change -> change.where().row())
                        .findFirst()
                        .orElse(0);
        assertThat(missed(position.withRows(position.rows().subList(since, position.size()))))
                .as(text)
                .doesNotContain(spelt(Texts.code(advised())));
        if (consistent) {
            assertThat(Texts.code(smallest())).as(text).isEqualTo(codes.get(0));
        }
        if (consistent) {
            assertThat(codes)
                    .as(text)
                    .containsAll(listed().stream().map(Texts::code).toList());
            assertThat(said("codes"))
                    .as(text)
                    .startsWith(CountWords.sentence(Count.exactly(codes.size()), allowing.lies()));
            press("Close");
        } else if (!titleOf("cause").contains("slip")) {
            // The grid and the rating then go by the likelier cause too, as RealOpponentTest shows.
            return;
        }
        checkGrid(position.rules(), codes, text);
        Code guess = position.row(0).guess();
        draft().use(guess);
        press("Rate my row");
        assertThat(said("rating").matches(".*It (can be the secret|is the only code left|is one of the).*"))
                .as(text)
                .isEqualTo(codes.contains(guess) && !missed(position).contains(spelt(guess)));
        if (consistent) {
            checkLastHint(codes, text);
        } else {
            checkChances(position, codes, text);
        }
    }

    private void checkGrid(Rules rules, List<Code> codes, String text) {

        for (int cell = 0; cell < rules.pegs() * rules.colours(); cell++) {
            int slot = cell % rules.pegs();
            int colour = cell / rules.pegs();
            long holders =
                    codes.stream().filter(code -> code.colourAt(slot) == colour).count();
            Set<PegMark> marks = notes().marksAt(new Notes.Cell(slot, colour));
            assertThat(List.of(marks.contains(PegMark.DIMMED), marks.contains(PegMark.LIT)))
                    .as(text)
                    .containsExactly(holders == 0, holders == codes.size());
        }
    }

    private void checkLastHint(List<Code> codes, String text) {
        do {
            press("Hint");
        } while (!titleOf("hint").matches("What the rows tell|No short reason") || offers("Next step"));
        assertThat(said("hint").startsWith("The code is")).as(text).isEqualTo(codes.size() == 1);
    }

    /** Every code with the fewest wrong rows is among those to play on with, and its wrong rows are among the slips. */
    private void checkChances(Position position, List<Code> codes, String text) {
        CauseRanking ranking = CauseRanking.of(position, Budget.unlimited());

        assertThat(ranking.codes()).as(text).map(Chances.Likely::code).containsAll(codes);
        assertThat(codes)
                .as(text)
                .allMatch(code -> ranking.chanceOfOnly(
                                List.copyOf(position.wrongRows(code).keySet()))
                        > 0);
        for (int at = 0; at < position.size(); at++) {
            double chance = ranking.chanceOf(at);
            assertThat(tag(at))
                    .as(text)
                    .isEqualTo(chance < CauseWords.LEAST_SHOWN ? "" : "Wrong? " + CauseWords.percent(chance));
        }
    }

    @Test
    void aFullTotalMayBeTheWinUnlessTotalsAreTheRule() throws IOException {
        assertThat(ask("colours: 6 / 1234 | total 4 / 1235 | 3 0", "rate", "--guess=1234"))
                .containsEntry("canBeSecret", true);
        assertThat(ask("colours: 6 / 1234 | ?", "rate", "--guess=1234")).containsEntry("canBeSecret", true);
        assertThat(ask("colours: 3 / feedback: total / 1 2 | 2", "list")).containsEntry("codes", List.of("2 1"));
    }

    @Test
    void aGuessThatDidNotWinIsAskedAboutAndNotAdvised() {
        Run hint = Run.of(MISSED_1614.replace(" / ", "\n"), "hint", "--lies", "3");
        load(MISSED_1614);

        assertThat(hint.out()).matches("(\\d ){3}\\d\n").isNotEqualTo("1 6 1 4\n");
        assertThat(hint.err()).contains("really a win?");
        assertThat(advised()).hasSize(4).isNotEqualTo("1614");
    }

    @Test
    void theRepairAndTheCodesToPlayOnComeFromOneModel() {
        load("colours: 6 / 1123 1 3 / 1231 0 4 / 3112 3 1");

        assertThat(Run.of("colours: 6\n1123 1 3\n1231 0 4\n3112 3 1", "explain").out())
                .contains("no win called");
        press("Other explanations");
        assertThat(offers("Change row 3 to 4 in place and 0 misplaced")).isTrue();
        assertThat(titleOf("cause")).isEqualTo("Most likely, the rules are different");
        assertThat(listed()).contains("3112");
    }

    @Test
    void theOnlyCodeLeftIsCalledSoOnce() {
        assertThat(Run.of("colours: 6\n1234 | 4 0", "rate", "--guess", "1234").out())
                .containsOnlyOnce("only code left");
    }

    private static List<String> missed(Position position) {
        return spelt(position.rows().stream()
                .filter(clue -> BruteForce.isWrong(position.rules(), clue, clue.guess()))
                .map(Clue::guess)
                .distinct()
                .toList());
    }

    private static Map<String, Object> ask(String text, String... arguments) throws IOException {
        Run run = Run.of(
                text.replace(" / ", "\n"),
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new));
        assertThat(run.status())
                .as("%s %s %s", text, List.of(arguments), run.err())
                .isZero();
        return JSON.std.mapFrom(run.out());
    }

    private static List<String> spelt(List<Code> codes) {
        return codes.stream().map(AgreementTest::spelt).toList();
    }

    private static String spelt(Code code) {
        return Alphabets.fromOne(Rules.MAX_COLOURS).of(code);
    }
}
