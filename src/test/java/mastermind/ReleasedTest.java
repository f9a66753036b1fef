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

/** What release 7b3ab24 printed and dealt, as recorded from its jar. Only a corrected result, a raised limit or the wording of a note may change these. */
@Tag("slow")
class ReleasedTest {
    /** The one sentence of a reason, which the steps of the proof have replaced. */
    private static final String REASON = "Row \\d is all black, so it is the secret.*\n";

    /** The ranking of slips and the proof, which follow what was released: in JSON as the last keys, and in text as further lines. */
    private static final String ADDED_TO_EXPLAIN =
            ",\"fewestWrongRows\".*]|,\"blacksFit\":\\w+|(?:One wrong row|It takes \\d wrong rows)(?s:.*?)a model of slips.\n|More than 3 rows must be wrong.\n|The proof, from .*\n(?:  .*\n)*";

    static Stream<Arguments> commands() {
        return Stream.of(Texts.read(Texts.RESOURCES.resolve("released/commands.txt"))
                        .split("(?m)^\\$ "))
                .skip(1)
                .map(recorded -> Arguments.of((Object[]) recorded.split("\n", 2)));
    }

    /** In the record, "!" starts a line of standard error, "+" one that a later release added there, and "=" gives the exit status. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void aCommandPrintsWhatItDid(String command, String recorded) {
        Run run = Run.of("", command.split(" "));

        String printed = run.out().replaceAll(ADDED_TO_EXPLAIN, "");

        assertThat(printed + run.err().replaceAll("(?m)^(?=.)", "! ") + "= " + run.status() + "\n")
                .isEqualTo(recorded.replaceAll(REASON, "").replaceAll("(?m)^\\+ ", "! "));
    }

    /** The evasive game on 10 pegs is beyond what the manual promises. It is here so that a change to it is a choice. */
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
