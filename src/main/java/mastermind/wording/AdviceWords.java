package mastermind.wording;

import java.util.List;
import java.util.stream.Stream;
import mastermind.strategy.Discovery;

/** What a guess finds out, as a player would say it. */
public record AdviceWords(Discovery discovery, Names names) {
    /** More colours than this are counted, and not named. */
    private static final int MOST_NAMED = 4;

    public String sentence() {
        if (discovery.tellsTheCode()) {
            return Words.text("advice.tellsTheCode");
        }
        List<String> clauses = Stream.of(tries(), settles())
                .filter(clause -> !clause.isEmpty())
                .toList();
        return clauses.isEmpty()
                ? Words.text("advice.narrows")
                : Words.text("advice.does", clauses.size(), clauses.get(0), clauses.get(clauses.size() - 1));
    }

    private String tries() {
        if (!discovery.tried().isEmpty()) {
            return naming(discovery.tried(), "advice.tries", "advice.triesMany");
        }
        return discovery.moved().isEmpty() ? "" : naming(discovery.moved(), "advice.moves", "advice.movesMany");
    }

    private String settles() {
        if (!discovery.slots().isEmpty()) {
            return names.words().text("advice.settles", FactWords.slots(discovery.slots()));
        }
        return discovery.colours().isEmpty() ? "" : naming(discovery.colours(), "advice.shows", "advice.showsMany");
    }

    private String naming(List<Integer> colours, String few, String many) {
        return names.words().text(colours.size() > MOST_NAMED ? many : few, names.colours(colours), colours.size());
    }
}
