package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.Paints;
import mastermind.game.PegSet;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.Rules;

/** What a {@code colours} header says: how many there are, and perhaps which. */
record ColourList(int count, Optional<PegSet> symbols) {
    private static final Pattern RANGE =
            Pattern.compile("(\\d{1,3}|[A-Za-z])\\s*+(?:-|\\.\\.|to)\\s*+(\\d{1,3}|[A-Za-z])");

    private static final Pattern WRAPPED_LIST = Pattern.compile("^(?:\\[(.*)]|[({](.*[\\s,;].*)[)}])$");
    private static final Pattern QUOTES = Pattern.compile(
            "(?<![^\\s,;])['“‘„«`]([^'“”‘’„«»`]++)['“”’»`](?![^\\s,;])|(?<![^\\s,;])\"++|\"++(?![^\\s,;])");
    private static final Pattern TWO_WORDS = Pattern.compile("\\p{L}{2,}+ \\p{L}{2,}+");

    /** A value that stands in no file. */
    static ColourList parse(String value) throws BadInput {
        Line line = Line.cleaned(BadInput.NO_LINE, value);
        return parse(new Headers.Header(line, Headers.COLOURS, line.text().strip()));
    }

    static ColourList parse(Headers.Header header) throws BadInput {
        String value = header.value();
        if (value.matches("-?\\d+") && !isRunOfDigits(value)) {
            return new ColourList(header.size(Expected.COLOURS, Rules.MAX_COLOURS), Optional.empty());
        }
        requireWholeSymbols(header);
        List<String> listed = listed(value);
        if (listed.isEmpty()) {
            throw header.bad();
        }
        if (listed.size() > Rules.MAX_COLOURS) {
            throw header.line().bad(InputProblem.TOO_MANY_COLOURS, Rules.MAX_COLOURS);
        }
        PegSet symbols = new PegSet(listed);
        for (int colour = 0; colour < symbols.size(); colour++) {
            String symbol = symbols.of(colour);
            if (!PegSet.isSymbol(symbol)) {
                throw header.line().bad(InputProblem.BAD_SYMBOL, symbol);
            }
            if (symbols.colourOf(symbol).orElseThrow() != colour) {
                throw header.line().bad(InputProblem.DUPLICATE_SYMBOL, symbol);
            }
        }
        return new ColourList(symbols.size(), Optional.of(symbols));
    }

    /** Brackets may stand around the list, and quotes around each name. Any other would be dropped from a symbol, or split it. */
    private static void requireWholeSymbols(Headers.Header header) throws BadInput {
        String list = WRAPPED_LIST.matcher(header.value()).replaceFirst("$1$2");
        String[] items = QUOTES.matcher(list).replaceAll("$1").split("[\\s,;]++(?:[<>]\\s++)?", -1);
        for (String item : items) {
            boolean hyphened = items.length > 1 && item.matches(".*[\\p{L}\\d]-[\\p{L}\\d].*");
            if (hyphened
                    || item.matches(".*[()\\[\\]{}'“”‘’„«»`\"].*")
                    || (items.length > 1 && item.matches(".*[<>].*"))) {
                throw header.line().bad(InputProblem.BAD_SYMBOL, item);
            }
        }
    }

    /** Two words are one name if commas set them off together, or if they say a shade, as "light blue" does. */
    static List<String> names(String value) {
        String[] items = value.split("[,;]", -1);
        List<String> names = new ArrayList<>();
        for (String item : items) {
            List<String> words = words(item);
            boolean setOff = items.length > 1 && words.size() == 2 && !item.matches("(?i).*\\band\\b.*");
            for (int at = 0; at < words.size(); at++) {
                String pair = String.join(" ", words.subList(at, Math.min(at + 2, words.size())));
                boolean joined = TWO_WORDS.matcher(pair).matches()
                        && (setOff || Paints.named(pair).isPresent());
                names.add(joined ? pair : words.get(at));
                at += joined ? 1 : 0;
            }
        }
        return names;
    }

    private static List<String> words(String text) {
        return GuessGrammar.words(text).stream()
                .filter(word -> !word.equalsIgnoreCase("and"))
                .toList();
    }

    private static boolean isRunOfDigits(String value) {
        return value.length() > 3 && "0123456789".contains(value);
    }

    private static List<String> listed(String value) {
        Matcher range = RANGE.matcher(value);
        if (range.matches() && GuessGrammar.kindOf(range.group(1)) == GuessGrammar.kindOf(range.group(2))) {
            return GuessGrammar.kindOf(range.group(1)) == GuessGrammar.Kind.NUMBER
                    ? IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                            .mapToObj(String::valueOf)
                            .toList()
                    : IntStream.rangeClosed(
                                    range.group(1).charAt(0), range.group(2).charAt(0))
                            .mapToObj(Character::toString)
                            .toList();
        }
        List<String> words = names(value);
        // One word in brackets is one colour; bare, it is colours run together.
        boolean runTogether =
                words.equals(List.of(value)) && ColourName.byWord(value).isEmpty();
        return runTogether ? value.codePoints().mapToObj(Character::toString).toList() : words;
    }
}
