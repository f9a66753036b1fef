package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharedFilesTest {
    static List<Path> answered() {
        return Texts.files(Texts.RESOURCES, "(positions|typed|typed/posted)/[^/]+\\.(in|txt|csv)");
    }

    static List<Path> refused() {
        return Texts.files(Texts.RESOURCES, "typed/refused/.+");
    }

    @ParameterizedTest
    @MethodSource("answered")
    void everyFileGetsItsAnswer(Path file) {
        Run run = Run.of("", "solve", file.toString());

        assertThat(run.out()).isEqualTo(Texts.read(Path.of(file.toString().replaceFirst("\\.\\w+$", ".out"))));
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @MethodSource("refused")
    void everyBadFileIsRefusedAtTheLineInItsName(Path file) {
        Run run = Run.of("", "solve", file.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("mastermind: line " + file.toString().replaceAll(".*line-(\\d+).*", "$1") + ": ");
    }

    @ParameterizedTest
    @MethodSource("doubtful")
    void noDoubtfulFileIsMisread(Path file) {
        if (Run.of("", "solve", file.toString()).status() != 2) {
            everyFileGetsItsAnswer(file);
        }
    }

    @ParameterizedTest
    @MethodSource("asked")
    void aFileInItsOwnWordsAsksForEachAndIsReadWithItsAnswers(Path means) {
        String name = means.toString().replace(".means", "");
        String text = Texts.read(Path.of(name + ".txt"));
        Run asked = Run.of(text, "solve");

        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err().lines().skip(1)).isNotEmpty().allMatch(line -> line.matches("means: .+ = \\? \\?"));
        assertThat(Run.of(Texts.read(means) + text, "solve").out()).isEqualTo(Texts.read(Path.of(name + ".out")));
    }

    static List<Path> doubtful() {
        return Texts.files(Texts.RESOURCES, "typed/doubtful/.+\\.txt");
    }

    static List<Path> asked() {
        return Texts.files(Texts.RESOURCES, "typed/asked/.+\\.means");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "initials-off-palette; colours: r g b y c m",
                "no-repeats-in-title; repeats: no",
                "one-count-spaced; feedback: black",
                "one-count-worded; feedback: black"
            })
    void withTheHeaderThatItsErrorAsksForADoubtfulFileIsRead(String name, String header) {
        Path file = Texts.RESOURCES.resolve("typed/doubtful/" + name + ".txt");

        assertThat(Run.of(Texts.read(file) + header, "solve").out())
                .isEqualTo(Texts.read(file.resolveSibling(name + ".out")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"abbreviated-heading", "count-out-of-pegs", "o-is-exact", "only-in-place", "total-of-which"})
    void aDoubtfulFileThatShowsWhatItMeansIsRead(String name) {
        everyFileGetsItsAnswer(Texts.RESOURCES.resolve("typed/doubtful/" + name + ".txt"));
    }

    @Test
    void theContestsOwnSampleGetsItsAnswer() {
        Path folder = Path.of("../shared/public");
        assumeTrue(
                Files.isDirectory(folder), "The contest's sample is not ours to copy, and ../shared/public is absent");

        assertThat(Run.of("", "solve", folder.resolve("uva1548-sample.in").toString())
                        .out())
                .isEqualToIgnoringNewLines(Texts.read(folder.resolve("uva1548-sample.out")));
    }

    @Test
    void sixteenDigitsWithBlacksOnlyAreSolvedAndCounted() {
        Path puzzle = Path.of("../shared/public/euler185.txt");
        assumeTrue(Files.exists(puzzle), "Project Euler's puzzle is not ours to copy, and ../shared/public is absent");

        assertThat(Run.of("", "solve", puzzle.toString()).out())
                .isEqualTo(Texts.read(puzzle.resolveSibling("euler185.out")));
        assertThat(Run.of("", "count", puzzle.toString()).out()).isEqualTo("1\n");
    }
}
