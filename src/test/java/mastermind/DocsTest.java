package mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class DocsTest {
    private static final Pattern CONSOLE = Pattern.compile("(?s)```console\n(.*?)```");

    private static List<Path> pages() {
        return Stream.concat(Stream.of(Path.of("README.md")), Texts.files(Path.of("docs"), ".*\\.md").stream())
                .toList();
    }

    static Stream<Arguments> examples() {
        return pages().stream()
                .flatMap(page -> CONSOLE.matcher(Texts.read(page)).results())
                .flatMap(block ->
                        Stream.of(block.group(1).split("(?m)^\\$ mastermind ")).skip(1))
                .map(example -> Arguments.of((Object[]) example.split("\n", 2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void anExamplePrintsWhatThePageShows(String command, String shown) {
        Run run = Run.of("", command.split(" "));

        assertThat(run.out() + run.err()).isEqualTo(shown);
    }

    @Test
    void everyLinkLeadsToAFile() {
        Pattern link = Pattern.compile("]\\(([^)#:]+)[)#]");

        assertThat(pages().stream()
                        .flatMap(page -> link.matcher(Texts.read(page))
                                .results()
                                .map(found -> page.resolveSibling(found.group(1)))))
                .isNotEmpty()
                .allMatch(Files::exists);
    }

    @Test
    void everyLinkToASectionLeadsToAHeading() {
        Pattern link = Pattern.compile("]\\(([^)#:]*)#([^)]+)\\)");

        assertThat(pages().stream()
                        .flatMap(page -> link.matcher(Texts.read(page))
                                .results()
                                .map(found -> Map.entry(
                                        found.group(1).isEmpty() ? page : page.resolveSibling(found.group(1)),
                                        found.group(2)))))
                .isNotEmpty()
                .allSatisfy(target -> assertThat(anchors(target.getKey())).contains(target.getValue()));
    }

    private static Stream<String> anchors(Path page) {
        return Texts.read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT));
    }
}
