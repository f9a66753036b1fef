package mastermind.ui.parts;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import mastermind.presenter.setup.ScoringChoice;
import mastermind.rules.Scoring;

/** The scorings as the items of a menu, each with its example. */
public final class ScoringMenu {
    private ScoringMenu() {}

    public static List<MenuItem> items(List<ScoringChoice> choices, PegContext pegs, Consumer<Scoring> choose) {
        List<MenuItem> items =
                Controls.choiceItems(choices.stream().map(ScoringChoice::choice).toList(), choose);
        for (int at = 0; at < items.size(); at++) {
            ScoringChoice choice = choices.get(at);
            HBox room = Controls.styled(new HBox(), "example-room");
            choice.example().ifPresent(example -> room.getChildren().add(new ExampleView(pegs, example)));
            room.setMouseTransparent(true);
            Spoken.say(room, choice.spoken());
            items.get(at).setGraphic(room);
            items.get(at).setId("scoring-" + choice.choice().id());
        }
        return items;
    }
}
