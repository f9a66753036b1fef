package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.Maker;
import mastermind.game.NamedSet;
import mastermind.window.parts.Face;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PegSetTest extends Driver {
    private static final String HASBRO = "Hasbro’s eight";

    private List<Face> palette() {
        return board().state().palette().all();
    }

    private void edit(String title, String... names) {
        click("Make or change a set…");
        for (int peg = 6; peg > names.length; peg--) {
            click("Remove peg " + peg);
        }
        fill("Name", title);
        IntStream.range(0, names.length).forEach(at -> fill("Name of peg " + (at + 1), names[at]));
    }

    @Test
    void aChangeOfSetKeepsTheRowsAndItsNamesCanBeTyped() {
        play("12310");
        click(HASBRO);
        assertThat(palette())
                .map(Face::name)
                .containsExactly("white", "pink", "green", "red", "orange", "silver", "yellow", "blue");
        play("white blue7 10");
        assertThat(rows()).containsExactly("123 1 0", "187 1 0");
    }

    @Test
    void aGameWithAHiddenSecretKeepsItsColoursUntilTheNext() {
        play(miss(startBreak(Maker.HONEST)));
        click(HASBRO);
        assertThat(rows()).hasSize(1);
        assertThat(palette()).map(Face::name).containsExactly("white", "pink", "green", "red");
        assertThat(remark()).contains("keeps its 4 colours");
        click("New game");
        assertThat(palette()).hasSize(8);
    }

    @Test
    void aSetIsKeptWithItsNamesItsHoleAndItsRedKeys() throws IOException {
        edit("Gran’s #1: 50% + more", "light blue", "bleu", "empty", "sea = sky");
        click("Red and white", "Save and use");
        List<Face> made = palette();
        restart();
        assertThat(palette()).isEqualTo(made).map(Face::isHole).containsExactly(false, false, true, false);
        assertThat(made.get(1).paint()).isEqualTo(ColourName.BLUE.paint());
        assertThat(isTicked("Gran’s #1: 50% + more")).isTrue();
        assertThat(store.settings().pegSets()).singleElement().matches(NamedSet::redKeys);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "' '; red; Give the set a name",
                "six COLOURS; red; already a set",
                "Mine; red,Red; Two pegs",
                "Mine; red, ,blue; Give peg 2 a name",
                "Mine; empty,hole; Only one peg"
            })
    void aBadSetIsExplainedAndNotKept(String title, String names, String cause) {
        edit(title, names.split(","));

        assertThat(page()).contains(cause);
        assertThat(offers("Save and use")).isFalse();
    }

    @Test
    void namesInAFileAreNeverPaintedAsAnotherColour() {
        load("colours: light blue, bleu, empty, mauve / bleu mauve empty | 0 0");
        assertThat(palette()).map(Face::name).containsExactly("light blue", "bleu", "empty", "mauve");
        assertThat(palette())
                .map(Face::paint)
                .doesNotHaveDuplicates()
                .contains(ColourName.BLUE.paint())
                .doesNotContain(ColourName.GREEN.paint(), ColourName.YELLOW.paint());
        play("bleu mauve light blue 0 0", "empty empty empty 0 0");
        press("Other explanations", "Add a colour");
        assertThat(palette().get(4).name()).isEqualTo("5");
        type("light blue bleu");
        assertThat(entry().pegs()).map(Face::name).startsWith("light blue", "bleu");
    }

    @ParameterizedTest
    @CsvSource({"gry, GRY", "greenredyellow, GRY", "gre r y, GRY", "'r,g,r', RGR"})
    void labelsAndNamesAreToldApartAsTheyAreTyped(String keys, String pegs) {
        custom("pegs: 3 / colours: red green yellow");
        type(keys);
        assertThat(typed()).isEqualTo(pegs);
    }
}
