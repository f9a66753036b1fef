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
import org.junit.jupiter.params.provider.MethodSource;

class SharedFilesTest {
    static List<Path> answered() {
        return Texts.files(Texts.RESOURCES, "(positions|typed)/[^/]+\\.(in|txt|csv)");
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
                .hasLineCount(1)
                .startsWith("mastermind: line " + file.toString().replaceAll(".*line-(\\d+).*", "$1") + ": ");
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
