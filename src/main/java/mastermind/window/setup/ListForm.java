package mastermind.window.setup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.paste.BoardReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.ListText;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.window.parts.FormWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;

/** This form takes the words of which the secret is one, and starts a game of Assist with the rules of such games. */
public final class ListForm extends FormWriter {
    private String words = "";
    private String tries = "4";

    public ListForm(Shared shared) {
        super(shared, "list-form");
    }

    @Override
    protected void write() {
        title("list.form");
        say("list.intro");
        ask(
                "list.words",
                new Part.Field(
                        "list.words",
                        text("list.words"),
                        Part.Field.Kind.LINES,
                        words,
                        List.of(),
                        typed -> words = typed));
        ask("rule.tries", tries, typed -> tries = typed);
        String listed = words.replaceAll("[^\\p{L}\\d]+", " ").strip();
        try {
            Headers headers = Headers.of(
                    Map.of("feedback", "black", "hard", "yes", "tries", tries, Headers.KNOWN, ListText.START + listed));
            Game next = BoardReader.emptyGame(
                    new ReadOptions(
                            Optional.empty(), OptionalInt.empty(), Optional.empty(), StatedRules.NOTHING.with(headers)),
                    Optional.empty());
            finish("", "custom.start", () -> shared.starter().start(new SavedGame(next), ""));
        } catch (BadInput bad) {
            finish(listed.isEmpty() ? text("list.empty") : InputWords.cause(bad), "custom.start", () -> {});
        }
    }
}
