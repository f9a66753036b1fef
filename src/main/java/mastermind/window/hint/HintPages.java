package mastermind.window.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mastermind.game.Game;
import mastermind.rules.Fact;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.window.parts.Spotlight;
import mastermind.wording.FactWords;
import mastermind.wording.Names;
import mastermind.wording.StepWords;
import mastermind.wording.Words;

/**
 * This class cuts the argument of a step into pages of one thought each, and says what each page draws on the board.
 */
final class HintPages {
    /** The title of a page is its technique, or else what an earlier page has supposed. */
    record Page(String title, String text, Spotlight spotlight) {}

    /** A page and its title have at most so many words. With the number of the page, a card then holds at most 40. */
    private static final int MOST_WORDS = 37;

    /** A word is what stands between spaces, or else two Chinese characters. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}{1,2}|[^\\s\\p{IsHan}]+");

    private static final Pattern END_OF_SENTENCE = Pattern.compile("(?<=\\.) |(?<=。)");

    private HintPages() {}

    static List<Page> of(Step step, Game game) {
        Names names = Names.onScreen(game);
        List<Page> pages = new ArrayList<>();
        List<Fact> pencilled = new ArrayList<>();
        String title = names.words().textOf("technique", step.technique());
        String supposed = title;
        String opening = "";
        for (StepWords.Passage passage : new StepWords(names).passages(step, List.of())) {
            Step told = passage.step();
            if (!told.inner().isEmpty()) {
                // What is supposed shares a page with the first thing that follows from it.
                if (told.technique() == Technique.SUPPOSE) {
                    pencilled.add(told.supposed());
                    supposed = new FactWords(names).of("fact.suppose", List.of(told.supposed()));
                }
                opening = Words.sentences(opening, passage.text());
            } else {
                pencilled.addAll(pencilled.isEmpty() ? List.of() : told.gives());
                Spotlight lit = Spotlight.onStep(game, told).pencilling(pencilled);
                int room = MOST_WORDS - Math.max(words(title), words(supposed));
                for (String text : cut(Words.sentences(opening, passage.text()), room)) {
                    pages.add(new Page(title, text, lit));
                    title = supposed;
                }
                opening = "";
            }
        }
        return pages;
    }

    /** Cuts a text between its sentences, into pieces that are about equally long. */
    private static List<String> cut(String text, int room) {
        double even = words(text) / Math.ceil(words(text) / (double) room);
        List<String> pieces = new ArrayList<>();
        String piece = "";
        for (String sentence : END_OF_SENTENCE.split(text, 0)) {
            if (!piece.isEmpty() && (words(piece) + words(sentence) > room || words(piece) >= even)) {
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
