package mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import mastermind.testing.Texts;
import mastermind.wording.ThirdParty;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void everyLibraryThatIsShippedHasItsNotice() {
        List<String> libraries = Texts.read(Path.of("target/libraries.txt"))
                .lines()
                .filter(line -> line.contains(":jar:"))
                .map(line -> line.split(":")[1])
                .toList();

        assertThat(libraries)
                .contains("javafx-graphics")
                .allSatisfy(library -> assertThat(ThirdParty.notices()).containsPattern("[( ]" + library + "[,)]"));
    }
}
