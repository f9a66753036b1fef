package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.game.Maker;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.setup.SetDraft;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Misreading;
import mastermind.testing.CustomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PegSetTest extends PresenterFixture {
    private static final String HASBRO = "Hasbro’s eight";

    private List<Face> palette() {
        return app.rows.state.get().palette().all();
    }

    private static SetDraft draft(String title, String... names) {
        return new SetDraft(
                "",
                title,
                Stream.of(names)
                        .map(name -> new SetDraft.Peg("", 0x123456, false).renamed(name))
                        .toList(),
                true);
    }

    @Test
    void aChangeOfSetKeepsTheRowsAndItsNamesCanBeTyped() {
        play("12310");
        app.pegSets.choose(HASBRO);
        assertThat(palette())
                .map(Face::name)
                .containsExactly("white", "pink", "green", "red", "orange", "silver", "yellow", "blue");
        play("white blue7 10");
        assertThat(rows()).containsExactly("123 1 0", "187 1 0");
    }

    @Test
    void aGameWithAHiddenSecretKeepsItsColoursUntilTheNext() {
        play(miss(startBreak(Maker.HONEST)));
        app.pegSets.choose(HASBRO);
        assertThat(rows()).hasSize(1);
        assertThat(palette()).map(Face::name).containsExactly("white", "pink", "green", "red");
        assertThat(app.notices.remark.get()).contains("keeps its 4 colours");
        app.setup.newGame();
        assertThat(palette()).hasSize(8);
    }

    @Test
    void aSetIsKeptWithItsNamesItsHoleAndItsRedKeys() throws IOException {
        app.pegSets.save(draft("Gran’s #1: 50% + more", "light blue", "bleu", "empty", "sea = sky"));
        List<Face> made = palette();
        store.close();
        open();
        assertThat(palette()).isEqualTo(made).map(Face::isHole).containsExactly(false, false, true, false);
        assertThat(made.get(1).paint()).isEqualTo(ColourName.BLUE.paint());
        assertThat(app.pegSets.choices.get())
                .filteredOn(Choice::selected)
                .map(Choice::label)
                .containsExactly("Gran’s #1: 50% + more");
        submit("11121");
        assertThat(entry().warning().orElseThrow().reason().spoken()).startsWith("2 red and 1 white key pegs");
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
        SetDraft draft = draft(title, names.split(","));
        app.pegSets.save(draft);
        assertThat(app.pegSets.problem(draft)).contains(cause);
        assertThat(store.settings().pegSets()).isEmpty();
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
        RepairState repairs = app.repairs.state.get();
        app.repairs.apply(Stream.concat(repairs.lead().stream(), repairs.others().remedies().stream())
                .filter(remedy -> remedy.fix().equals(Optional.of(Misreading.ONE_MORE_COLOUR)))
                .findAny()
                .orElseThrow());
        assertThat(palette().get(4).name()).isEqualTo("colour 5");
        type("light blue bleu");
        assertThat(entry().pegs()).map(Face::name).startsWith("light blue", "bleu");
    }

    @ParameterizedTest
    @CsvSource({"gry, GRY", "greenredyellow, GRY", "gre r y, GRY", "'r,g,r', RGR"})
    void labelsAndNamesAreToldApartAsTheyAreTyped(String keys, String pegs) {
        app.setup.startCustom(
                CustomGames.of("3", "red green yellow", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));
        type(keys);
        assertThat(labels(entry().pegs())).isEqualTo(pegs);
    }
}
