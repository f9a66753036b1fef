package mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.game.Turn;
import mastermind.rules.Clue;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.strategy.EvasiveMaker;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * These tests hold what release 4817eb3 printed and dealt, as recorded from its jar. Only a corrected result, a raised
 * limit or the wording of a sentence may change these.
 */
@Tag("slow")
class ReleasedTest {

    static Stream<Arguments> commands() {
        return Stream.of(Texts.read(Texts.RESOURCES.resolve("released/commands.txt"))
                        .split("(?m)^\\$ "))
                .skip(1)
                .map(recorded -> Arguments.of((Object[]) recorded.split("\n", 2)));
    }

    /** In the record, "!" starts a line of standard error, and "=" gives the exit status. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void aCommandPrintsWhatItDid(String command, String recorded) {
        Run run = Run.of("", command.split(" "));

        assertThat(run.out() + run.err().replaceAll("(?m)^(?=.)", "! ") + "= " + run.status() + "\n")
                .isEqualTo(recorded);
    }

    /**
     * The evasive game on 10 pegs is beyond what the manual promises. It is here so that a change to it is a choice.
     */
    @ParameterizedTest(name = "{0} {1}x{2} seed {4}")
    @CsvFileSource(resources = "/released/seeded-games.csv", delimiter = ';')
    void aSeedDealsWhatItDid(
            Maker maker, int pegs, int colours, boolean repeats, long seed, String secret, String rows) {
        Rules rules = new Rules(pegs, colours, repeats);
        List<Clue> recorded =
                Texts.position("colours: " + colours + " / " + rows).rows();
        Game game = Game.start(
                rules.withTries(OptionalInt.of(20)),
                Alphabets.fromOne(colours),
                ComputerMaker.dealt(rules, maker, seed),
                Origin.counted(1));

        for (Clue clue : recorded) {
            game = game.guess(clue.guess());
            if (game.turn() == Turn.COMPUTER_SCORES) {
                game = game.score(EvasiveMaker.score(game.position(), clue.guess(), seed, Budget.unlimited()));
            }
        }

        assertThat(game.maker().secret().map(game.pegSet()::of)).isEqualTo(Optional.ofNullable(secret));
        assertThat(game.position().rows()).isEqualTo(recorded);
    }
}
