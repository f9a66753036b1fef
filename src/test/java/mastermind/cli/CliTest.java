package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.testing.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    private static final String CHEATING = "pegs: 4\ncolours: 6\n1122 0 0\n1345 4 0\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "solve; 1122 2 0; {\"verdict\":\"consistent\",\"smallest\":\"1 1 1 1\"}",
                "solve; 1122 3 2; {\"verdict\":\"cheating\"}",
                "solve --pegs 4; 1122 | 99999999999 99999999999; {\"verdict\":\"cheating\"}",
                "solve; 1 2 1 / 1 / 99999999999 99999999999; {\"verdict\":\"cheating\"}",
                "explain; 1122 2 0; {\"verdict\":\"consistent\",\"smallest\":\"1 1 1 1\"}",
                "explain --secret 3632; 1122 2 0; {\"verdict\":\"consistent\",\"smallest\":\"1 1 1 1\",\"wrongRows\":[{\"row\":1,\"black\":1,\"white\":0}],\"cause\":\"slip\",\"changes\":[]}",
                "explain; 1 2 1 / 1 / 0 1; {\"verdict\":\"cheating\",\"firstImpossibleRow\":1,\"conflict\":[1],\"suspects\":[{\"row\":1,\"repairs\":[{\"black\":0,\"white\":0},{\"black\":1,\"white\":0}]}],\"fewestWrongRows\":1,\"likeliest\":[{\"rows\":[1],\"chance\":1.0,\"repairs\":[{\"row\":1,\"black\":0,\"white\":0}]}],\"otherRules\":[],\"blacksFit\":true,\"cause\":\"slip\",\"changes\":[]}",
                "count; 4 6 0; {\"count\":\"1296\",\"exact\":true}",
                "count; 10 100 0; {\"count\":\"100000000000000000000\",\"exact\":true}",
                "count; 1122 3 1; {\"count\":\"0\",\"exact\":true}",
                "count --pegs 4 --colors 10 --no-repeats; ''; {\"count\":\"5040\",\"exact\":true}",
                "hint --strategy minimax; 4 6 0; {\"verdict\":\"consistent\",\"guess\":\"1 1 2 2\",\"strategy\":\"minimax\"}",
                "hint; 1122 3 1; {\"verdict\":\"cheating\"}",
                "solve --format typed; 4 1 0; {\"verdict\":\"consistent\",\"smallest\":\"4\"}",
                "solve --format contest; 1 2 2 1 1 1 0 0; {\"verdict\":\"consistent\",\"smallest\":\"2 2\"}",
                "evaluate --pegs 4 --colours 6 --strategy minimax; ''; {\"games\":1296,\"total\":5801,\"worst\":5,\"histogram\":[1,6,62,533,694]}",
                "evaluate --pegs 1 --colours 3 --opener 2; ''; {\"games\":3,\"total\":6,\"worst\":3,\"histogram\":[1,1,1]}"
            })
    void printsOneObjectForEachPosition(String command, String input, String json) {
        Run run = Run.of(input.replace(" / ", "\n"), (command + " --json").split(" "));

        assertThat(run.out()).isEqualTo(json + "\n");
        assertThat(run.status()).isZero();
    }

    @Test
    void anEstimateIsMarkedAsOne() {
        String game = "colours: 100\n1 2 3 4 5 6 | 1 0\n7 8 9 10 11 12 | 0 1\n1 8 20 21 22 23 | 0 0\n";

        assertThat(Run.of(game, "count").out()).matches("~\\d\\.\\de\\d+\n");
        assertThat(Run.of(game, "count", "--json").out())
                .matches("\\{\"count\":\"\\d+\",\"exact\":false,\"low\":\"\\d+\",\"high\":\"\\d+\"}\n");
    }

    /** After "--" the arguments go through the parser, which a command with only its file does without. */
    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain", "why", "count", "list", "hint"})
    void aCommandAnswersTheSameWithAndWithoutTheParser(String command) {
        for (String file :
                List.of("assets/examples/knuth.txt", "assets/examples/one-slip.txt", "pom.xml", "no-such-file")) {
            assertThat(Run.of("", command, file)).isEqualTo(Run.of("", command, "--", file));
        }
        assertThat(Run.of(CHEATING, command)).isEqualTo(Run.of(CHEATING, command, "-"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain", "count", "hint", "evaluate --pegs 4 --colours 6"})
    void outOfTimeIsUndecided(String command) {
        assertThat(Run.of(CHEATING, (command + " --time-limit 0").split(" "))).isEqualTo(new Run(3, "Undecided\n", ""));
        assertThat(Run.of(CHEATING, (command + " --time-limit 0 --json").split(" "))
                        .out())
                .isEqualTo("{\"verdict\":\"undecided\"}\n");
    }

    @Test
    void anAssumptionIsReportedBesideTheAnswer() {
        assertThat(Run.of("1122 0 0", "solve"))
                .isEqualTo(
                        new Run(
                                0,
                                "3 3 3 3\n",
                                "mastermind: assuming 4 pegs, 6 colours (1 2 3 4 5 6) and repeats allowed; --colours and --no-repeats can change the answer\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "123 0 0 / 456 0 0 / 789 0 0; 0 0 0; The digits are 0 to 9",
                "colours: 9 / 123 0 0 / 456 0 0 / 789 0 0; You are cheating!; ''",
                "1234 1 bull 1 cow; 1 1 1 2; --colours 0-9 --no-repeats"
            })
    void anAssumptionNeverProvesCheatingInSilence(String game, String answer, String note) {
        Run run = Run.of(game.replace(" / ", "\n"), "solve");

        assertThat(run.out()).isEqualTo(answer + "\n");
        assertThat(run.err()).contains(note);
        assertThat(run.err().isEmpty()).isEqualTo(note.isEmpty());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2 / 1 1 0 / 1 1; line 3: The program expected the number of rows, but the file ends early",
                "1 / 1 1 0 / 7; line 3: The program expected the end of the file"
            })
    void answersBeforeAFaultArePrinted(String input, String message) {
        Run run = Run.of(input.replace(" / ", "\n"), "solve");

        assertThat(run.out()).isEqualTo("1\n");
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "solve no-such-file; there is no such file",
                "solv; Did you mean",
                "solve --pegs 17; from 1 to 16",
                "solve --pegs 5; an option says otherwise",
                "solve --time-limit -1; not negative",
                "hint --strategy knuth; is not a strategy",
                "explain --secret 1117; --secret: \"7\" is not one of the colours",
                "evaluate --pegs 4; needs --pegs and --colours",
                "evaluate --pegs 10 --colours 100; Use --games N",
                "evaluate --pegs 5 --colours 8 --strategy optimal; Use --strategy best",
                "evaluate --pegs 10 --colours 100 --games 1 --strategy minimax; Use --strategy best",
                "evaluate --pegs 4 --colours 6 --games 0; at least 1",
                "evaluate --pegs 4 --colours 6 --opener 112; --opener: The code has 3 pegs"
            })
    void badUsageNamesItsCause(String command, String cause) {
        Run run = Run.of(CHEATING, command.split(" "));

        assertThat(run.err()).contains(cause).doesNotContain("Exception");
        assertThat(run).extracting(Run::status, Run::out).containsExactly(2, "");
    }

    @Test
    void randomGamesRepeatWithTheirSeed() {
        Function<String, String> play =
                seed -> Run.of("", "evaluate", "--pegs", "4", "--colours", "7", "--games", "60", "--seed", seed)
                        .out();

        assertThat(play.apply("5"))
                .contains("60 games", "standard error")
                .isEqualTo(play.apply("5"))
                .isNotEqualTo(play.apply("6"));
    }

    @Test
    @Tag("slow")
    void aHundredThousandPositionsComeOutInOrder() {
        String input = IntStream.range(0, 100_000)
                .mapToObj(at -> "1 100 1\n" + (at % 100 + 1) + "\n1 0\n")
                .collect(Collectors.joining("", "100000\n", ""));

        assertThat(Run.of(input, "solve").out())
                .isEqualTo(IntStream.range(0, 100_000)
                        .mapToObj(at -> (at % 100 + 1) + "\n")
                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "''; 55; 1 MB",
                "1 / 4 6 1 / ; 55; expected a colour",
                "''; 0; binary",
                "1 / 4 6 2000000000 / ; 32; from 0 to 1000",
                "1122 1 0 / ; 10; 1 MB",
                "''; 10; 1 MB"
            })
    @Tag("slow")
    void anEndlessInputIsRefusedAfterAFewBytes(String start, int filler, String cause) {
        InputStream endless = new InputStream() {
            private int served;

            @Override
            public int read() {
                assertThat(++served).isLessThan(2_000_000);
                return filler;
            }
        };
        Run run = Run.of(
                new SequenceInputStream(
                        new ByteArrayInputStream(start.replaceAll(" / ?", "\n").getBytes(StandardCharsets.UTF_8)),
                        endless),
                "solve");

        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anOutputThatCannotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        StringWriter err = new StringWriter();

        assertThat(Cli.run(
                        new Terminal(
                                new ByteArrayInputStream(CHEATING.getBytes(StandardCharsets.UTF_8)),
                                closed,
                                new PrintWriter(err),
                                false,
                                false),
                        "solve"))
                .isEqualTo(1);
        assertThat(err.toString()).contains("cannot write");
    }

    @Test
    void hasHelpAndAVersion() {
        assertThat(Run.of("", "--help").out())
                .contains("solve", "explain", "count", "hint", "evaluate", "open", "Exit status");
        assertThat(Run.of("", "hint", "--help").out()).contains("--strategy", "Print a strong next guess");
        assertThat(Run.of("", "--version").out()).startsWith("mastermind ");
    }

    @Test
    void helpNamesEachCommandsOptionsAndGivesAnExampleRow() {
        assertThat(Run.of("", "help", "rate").out())
                .isEqualTo(Run.of("", "rate", "--help").out())
                .contains("--guess");
        assertThat(Run.of("", "--help").out()).contains("1122 1 0", "generate-completion");
        assertThat(Run.of("", "generate-completion").out()).contains("--opener", "expected-size", "puzzle");
        assertThat(Run.of("", "no-such.txt").err())
                .contains("neither a command nor a file")
                .doesNotContain("Did you mean");
        assertThat(Run.of("", "solev").err()).contains("Did you mean: mastermind solve");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain", "why", "count", "list", "hint", "rate", "puzzle", "evaluate", "help"})
    void theHelpOfACommandEndsWithAnExampleOfItThatWorks(String command) {
        Matcher example = Pattern.compile("Example:\\s+(?:echo \"(.*)\" \\| )?mastermind (" + command + ".*)")
                .matcher(Run.of("", "help", command).out());
        assertThat(example.find()).isTrue();

        Run run =
                Run.of(Objects.toString(example.group(1), ""), example.group(2).split(" "));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).isNotBlank();
    }

    @ParameterizedTest
    @CsvSource({"-, true", "assets/examples/knuth.txt, false"})
    void aCommandThatWaitsForTheKeyboardSaysSo(String file, boolean waits) {
        StringWriter err = new StringWriter();
        Cli.run(
                new Terminal(
                        InputStream.nullInputStream(),
                        new PrintWriter(new StringWriter()),
                        new PrintWriter(err),
                        true,
                        true),
                "solve",
                file);

        assertThat(err.toString().contains("waiting for a game on standard input"))
                .isEqualTo(waits);
    }
}
