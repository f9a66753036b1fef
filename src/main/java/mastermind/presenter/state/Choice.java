package mastermind.presenter.state;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.RuleFix;
import mastermind.wording.FixWords;
import mastermind.wording.Words;

/** One of several things that the player can pick. The value goes back to the presenter that offered it. */
public record Choice<T>(T value, String label, boolean selected) {
    /** A name for its control. */
    public String id() {
        return value instanceof Enum<?> constant ? Words.id(constant) : label;
    }

    public static <E extends Enum<E>> List<Choice<E>> among(String family, E selected) {
        return Arrays.stream(selected.getDeclaringClass().getEnumConstants())
                .map(constant -> new Choice<>(constant, Words.of(family, constant), constant == selected))
                .toList();
    }

    public static Choice<RuleFix> of(RuleFix fix, Palette palette) {
        return new Choice<>(fix, new FixWords(palette.words()).action(fix), false);
    }

    /** A choice box shows its items by this. */
    @Override
    public String toString() {
        return label;
    }
}
