package mastermind.notation.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Paints;
import mastermind.game.PegSet;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * This class writes a board and its rows in the program's own form, such as {@code red green _ blue | 1 2}. It reads
 * rows in that form only.
 */
public final class RowText {
    private static final String HOLE = "_";

    private RowText() {}

    /**
     * Returns the header lines for the rules, the known facts and the checked rows, followed by one line for each clue.
     */
    public static String write(Position position, PegSet symbols) {
        Rules rules = position.rules();
        StringBuilder text = new StringBuilder("pegs: " + rules.pegs() + "\ncolours: " + colours(symbols) + "\n");
        Stream.of(
                        StatedRules.write(rules),
                        KnownText.write(position.known(), symbols),
                        ListText.write(position.known(), symbols))
                .flatMap(List::stream)
                .forEach(line -> text.append(line).append('\n'));
        IntStream.range(0, position.size())
                .filter(row -> position.row(row).isChecked())
                .forEach(row ->
                        text.append(Headers.CHECKED + ": ").append(row + 1).append('\n'));
        for (Clue clue : position.rows()) {
            boolean oneCount = clue.feedback().kind() == rules.feedback()
                    && rules.feedback().isOneCount();
            text.append(
                            oneCount
                                    ? symbols.of(clue.guess()) + " | "
                                            + clue.feedback().keys()
                                    : write(clue, symbols))
                    .append('\n');
        }
        return text.toString();
    }

    /** Returns the value of a {@code colours} header that gives exactly these symbols. */
    public static String colours(PegSet symbols) {
        if (Alphabets.isFromOne(symbols)) {
            return String.valueOf(symbols.size());
        }
        boolean wordByWord = symbols.all().stream().noneMatch(symbol -> symbol.contains(" "))
                && symbols(String.join(" ", symbols.all())).equals(symbols.all());
        String list = String.join(wordByWord ? " " : ", ", symbols.all());
        // A single symbol goes in brackets, because a number alone would be read as a count.
        return symbols.size() == 1 ? "[" + list + "]" : list;
    }

    /**
     * Returns the symbols of a list. In a list without commas, a shade and its colour make one name, as in "light
     * blue".
     */
    public static List<String> symbols(String list) {
        if (list.matches("\\[.*]")) {
            return List.of(list.substring(1, list.length() - 1));
        }
        if (list.contains(",")) {
            return List.of(list.split("\\s*,\\s*"));
        }
        List<String> symbols = new ArrayList<>();
        for (String word : list.split("\\s+", -1)) {
            int last = symbols.size() - 1;
            boolean joins =
                    last >= 0 && Paints.named(symbols.get(last) + " " + word).isPresent();
            symbols.add(joins ? symbols.remove(last) + " " + word : word);
        }
        return symbols;
    }

    public static String write(Clue clue, PegSet symbols) {
        return write(Draft.of(clue), symbols);
    }

    public static String write(Draft draft, PegSet symbols) {
        return draft.colours().stream()
                        .map(colour -> colour == Draft.EMPTY ? HOLE : symbols.of(colour))
                        .collect(Collectors.joining(" "))
                + " | " + KeysText.write(draft.keys());
    }

    public static Optional<Clue> clue(String text, Rules rules, PegSet symbols) {
        return draft(text, rules, symbols)
                .filter(draft -> !draft.keys().hasWhitesAlone())
                .flatMap(draft -> draft.code()
                        .filter(rules::allowsGuess)
                        .map(code -> new Clue(code, draft.keys().feedback())));
    }

    public static Optional<Draft> draft(String text, Rules rules, PegSet symbols) {
        String[] sides = text.strip().replaceAll("\\s+", " ").split(" ?\\| ?", -1);
        if (sides.length != 2) {
            return Optional.empty();
        }
        Optional<DraftKeys> keys = KeysText.read(sides[1], rules.feedback());
        return pegs(List.of(sides[0].split(" ")), rules.pegs(), symbols)
                .flatMap(pegs ->
                        keys.filter(said -> rules.admits(said.feedback())).map(said -> new Draft(pegs, said)));
    }

    /**
     * Reads the words as exactly this many pegs, or returns nothing if that cannot be done. A symbol is one word or
     * two.
     */
    static Optional<List<Integer>> pegs(List<String> words, int pegs, PegSet symbols) {
        if (words.isEmpty() || pegs == 0) {
            return Optional.of(List.<Integer>of()).filter(none -> words.size() == pegs);
        }
        for (int taken = words.size() > pegs ? 2 : 1; taken > 0; taken--) {
            String symbol = String.join(" ", words.subList(0, taken));
            OptionalInt colour = symbol.equals(HOLE) ? OptionalInt.of(Draft.EMPTY) : symbols.colourOf(symbol);
            Optional<List<Integer>> rest =
                    colour.isEmpty() ? Optional.empty() : pegs(words.subList(taken, words.size()), pegs - 1, symbols);
            if (rest.isPresent()) {
                return Optional.of(Stream.concat(colour.stream().boxed(), rest.get().stream())
                        .toList());
            }
        }
        return Optional.empty();
    }
}
