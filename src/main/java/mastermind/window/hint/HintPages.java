package mastermind.window.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mastermind.game.Game;
import mastermind.rules.Fact;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.window.parts.Spotlight;
import mastermind.wording.Names;
import mastermind.wording.StepWords;
import mastermind.wording.Words;

/**
 * This class cuts the argument of a step into pages of one thought each, and says what each page draws on the board.
 */
final class HintPages {
    record Page(String text, Spotlight spotlight) {}

    /** With its title and the number of the page, a card then holds at most 40 words. */
    private static final int MOST_WORDS = 32;

    /** A word is what stands between spaces, or else two Chinese characters. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}{1,2}|[^\\s\\p{IsHan}]+");

    private static final Pattern END_OF_SENTENCE = Pattern.compile("(?<=\\.) |(?<=。)");

    private HintPages() {}

    static List<Page> of(Step step, Game game) {
        List<Page> pages = new ArrayList<>();
        List<Fact> pencilled = new ArrayList<>();
        String opening = "";
        for (StepWords.Passage passage : new StepWords(Names.onScreen(game)).passages(step, List.of())) {
            Step told = passage.step();
            if (!told.inner().isEmpty()) {
                // What is supposed shares a page with the first thing that follows from it.
                if (told.technique() == Technique.SUPPOSE) {
                    pencilled.add(told.supposed());
                }
                opening = Words.sentences(opening, passage.text());
            } else {
                pencilled.addAll(pencilled.isEmpty() ? List.of() : told.gives());
                Spotlight lit = Spotlight.onStep(game, told).pencilling(pencilled);
                cut(Words.sentences(opening, passage.text())).forEach(text -> pages.add(new Page(text, lit)));
                opening = "";
            }
        }
        return pages;
    }

    /** Cuts a text between its sentences, into pieces that are about equally long. */
    private static List<String> cut(String text) {
        double even = words(text) / Math.ceil(words(text) / (double) MOST_WORDS);
        List<String> pieces = new ArrayList<>();
        String piece = "";
        for (String sentence : END_OF_SENTENCE.split(text, 0)) {
            if (!piece.isEmpty() && (words(piece) + words(sentence) > MOST_WORDS || words(piece) >= even)) {
                pieces.add(piece);
                piece = "";
            }
            piece = Words.sentences(piece, sentence);
        }
        pieces.add(piece);
        return pieces;
    }

    private static int words(String text) {
        return (int) WORD.matcher(text).results().count();
    }
}
