package mastermind.notation.text;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.PegSet;
import mastermind.rules.Code;
import mastermind.rules.KnownFacts;
import mastermind.rules.Rules;

/**
 * This class writes and reads a list of possible codes, as in {@code known: one of SPIES JOINS TIRES}. With commas
 * between the codes, a code may hold spaces.
 */
public final class ListText {
    public static final String START = "one of ";

    private static final int MOST_CODES = 10_000;

    private ListText() {}

    public static boolean isList(Headers.Header header) {
        return header.name().equals(Headers.KNOWN) && header.value().regionMatches(true, 0, START, 0, START.length());
    }

    /** Returns the number of pegs in the first listed code, or 0 if there is no list. */
    public static int pegsIn(List<Headers.Header> known) {
        return items(known).findFirst().map(item -> symbols(item).size()).orElse(0);
    }

    /** Returns whether the listed codes are words. Their colours are then the letters A to Z. */
    public static boolean areWords(List<Headers.Header> known) {
        return String.join("", items(known).limit(1).toList()).matches("\\p{L}++");
    }

    /** Returns the code as a list shows it. Its symbols are run together if each is one character. */
    public static String word(Code code, PegSet symbols) {
        String spaced = symbols.of(code);
        return spaced.length() < 2 * code.pegs() ? spaced.replace(" ", "") : spaced;
    }

    static List<String> symbolsIn(List<Headers.Header> known) {
        return items(known).flatMap(item -> symbols(item).stream()).toList();
    }

    /**
     * Returns the header for the list, if there is one. A lone code is written twice, since only a comma allows spaces.
     */
    static List<String> write(KnownFacts known, PegSet symbols) {
        String codes = known.oneOf().stream().map(code -> word(code, symbols)).collect(Collectors.joining(", "));
        return known.hasList()
                ? List.of(Headers.KNOWN + ": " + START + codes + (codes.matches("[^,]* [^,]*") ? ", " + codes : ""))
                : List.of();
    }

    /** Returns the listed codes in ascending order, each once. */
    static List<Code> read(List<Headers.Header> known, Rules rules, PegSet symbols) throws BadInput {
        SortedSet<Code> codes = new TreeSet<>();
        for (Headers.Header header : known) {
            // An error does not quote the line, which may hold thousands of codes.
            long line = header.line().number();
            for (String item : items(List.of(header)).toList()) {
                List<String> pegs = rules.pegs() == 1 ? List.of(item) : symbols(item);
                Optional<Code> code = RowText.pegs(pegs, rules.pegs(), symbols)
                        .flatMap(colours -> new Draft(colours, DraftKeys.none(rules)).code())
                        .filter(rules::allowsSecret);
                if (code.isEmpty() && pegs.size() != pegsIn(known)) {
                    throw new BadInput(
                            line,
                            InputProblem.UNEQUAL_CODES,
                            items(known).findFirst().orElseThrow(),
                            item,
                            pegsIn(known),
                            pegs.size());
                }
                codes.add(code.orElseThrow(() -> new BadInput(line, InputProblem.NOT_A_SECRET, item)));
                if (codes.size() > MOST_CODES) {
                    throw new BadInput(line, InputProblem.TOO_MANY_CODES, MOST_CODES);
                }
            }
        }
        return List.copyOf(codes);
    }

    private static Stream<String> items(List<Headers.Header> known) {
        return known.stream()
                .filter(ListText::isList)
                .map(header -> header.value().substring(START.length()).strip())
                .flatMap(codes -> Stream.of(codes.split(codes.contains(",") ? "\\s*,[\\s,]*" : "\\s+")));
    }

    private static List<String> symbols(String item) {
        return item.contains(" ")
                ? List.of(item.split("\\s+"))
                : item.codePoints().mapToObj(Character::toString).toList();
    }
}
