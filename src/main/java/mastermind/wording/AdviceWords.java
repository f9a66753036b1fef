package mastermind.wording;

import java.util.List;
import mastermind.strategy.Discovery;

/** This record says why a guess is worth playing, as a player would say it. */
public record AdviceWords(Names names) {
    /** More colours than this are counted, and not named. */
    private static final int MOST_NAMED = 4;

    /** Returns a sentence for what the guess tries, and one for what its score will settle. */
    public String of(Discovery discovery) {
        if (discovery.tellsTheCode()) {
            return Words.text("advice.tellsTheCode");
        }
        String tries = discovery.tried().isEmpty()
                ? naming(discovery.moved(), "advice.moves", "advice.movesMany")
                : naming(discovery.tried(), "advice.tries", "advice.triesMany");
        String settles = discovery.slots().isEmpty()
                ? naming(discovery.colours(), "advice.shows", "advice.showsMany")
                : Words.text("advice.settles", Listed.all(Listed.slotNumbers(discovery.slots())));
        String both = Words.sentences(tries, settles);
        return both.isEmpty() ? Words.text("advice.narrows") : both;
    }

    private String naming(List<Integer> colours, String few, String many) {
        if (colours.size() > MOST_NAMED) {
            return names.text(many, colours.size());
        }
        return colours.isEmpty() ? "" : names.text(few, Listed.all(names.colours(colours)));
    }
}
