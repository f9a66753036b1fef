package mastermind.presenter.state;

import java.util.Arrays;
import java.util.List;
import mastermind.wording.Words;

/** One of several things that the player can pick. The id goes back to the presenter that offered it. */
public record Choice(String id, String label, boolean selected) {
    public static <E extends Enum<E>> List<Choice> among(String family, E selected) {
        return Arrays.stream(selected.getDeclaringClass().getEnumConstants())
                .map(constant -> new Choice(constant.name(), Words.of(family, constant), constant == selected))
                .toList();
    }
}
