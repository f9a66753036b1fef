package mastermind.presenter.menu;

import java.util.List;
import mastermind.presenter.state.Choice;

/** The choices that make a game. The opponents are code-makers or strengths, and there are none in Assist. */
public record SetupState(
        List<Choice> modes,
        String board,
        List<Choice> boards,
        String opponent,
        List<Choice> opponents,
        String seed,
        boolean canUndo,
        boolean canRedo) {}
