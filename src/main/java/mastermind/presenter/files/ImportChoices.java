package mastermind.presenter.files;

import java.util.Optional;

/** What the player has changed in the import form. What is absent is left to the text and the usual assumptions. */
public record ImportChoices(Optional<String> colours, Optional<Boolean> repeats, int position) {
    public static final ImportChoices NONE = new ImportChoices(Optional.empty(), Optional.empty(), 1);

    public ImportChoices withColours(String chosen) {
        return new ImportChoices(Optional.of(chosen).filter(list -> !list.isBlank()), repeats, position);
    }

    public ImportChoices withRepeats(boolean chosen) {
        return new ImportChoices(colours, Optional.of(chosen), position);
    }

    public ImportChoices withPosition(int chosen) {
        return new ImportChoices(colours, repeats, chosen);
    }
}
