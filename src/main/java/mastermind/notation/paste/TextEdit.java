package mastermind.notation.paste;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mastermind.notation.text.Line;

/**
 * An edit is an answer, as it is written into a text. Lines count from 1.
 *
 * @param added the lines to put above each of these lines
 */
public record TextEdit(Map<Long, List<String>> added, Set<Long> deleted) {

    /**
     * An added line has the number of the line below it, so that messages still name the lines of the text as it was
     * given.
     */
    List<Line> appliedTo(List<Line> lines) {
        Map<Long, List<String>> left = new HashMap<>(added);
        List<Line> edited = new ArrayList<>();
        for (Line line : lines) {
            left.getOrDefault(line.number(), List.of()).forEach(text -> edited.add(Line.cleaned(line.number(), text)));
            left.remove(line.number());
            if (!deleted.contains(line.number())) {
                edited.add(line);
            }
        }
        return edited;
    }

    public String appliedTo(String text) {
        return appliedTo(Line.allOf(text)).stream().map(Line::written).collect(joining("\n"));
    }
}
