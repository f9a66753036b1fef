package mastermind.notation.paste;

import static java.lang.Math.min;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.matcher;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.BRACKETS;
import static mastermind.notation.row.Symbols.characters;
import static mastermind.notation.row.Symbols.kindOf;
import static mastermind.notation.text.InputProblem.BAD_SYMBOL;
import static mastermind.notation.text.InputProblem.DUPLICATE_SYMBOL;
import static mastermind.notation.text.InputProblem.TOO_MANY_COLOURS;
import static mastermind.rules.Rules.MAX_COLOURS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import mastermind.game.Paints;
import mastermind.game.PegSet;
import mastermind.notation.row.Symbols;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.Line;

/** This record holds what a {@code colours} header says: how many colours there are, and perhaps their symbols. */
record ColourList(int count, Optional<PegSet> symbols) {
    /** Brackets may stand around the list, and quotes around each name. */
    private static final String WRAPPING = "^(?:\\[(.*)]|[({](.*[\\s,;].*)[)}])$";

    private static final String QUOTES =
            "(?<![^\\s,;])['“‘„«`]([^'“”‘’„«»`]++)['“”’»`](?![^\\s,;])|(?<![^\\s,;])\"++|\"++(?![^\\s,;])";

    /** Reads a value that stands in no file. */
    static ColourList parse(String value) throws BadInput {
        Line line = Line.cleaned(BadInput.NO_LINE, value);
        return parse(new Header(line, Headers.COLOURS, line.text().strip()));
    }

    static ColourList parse(Header header) throws BadInput {
        String value = header.value();
        if (is(value, "-?\\d++") && !(value.length() > 3 && "0123456789".contains(value))) {
            return new ColourList(header.size(Expected.COLOURS, MAX_COLOURS), Optional.empty());
        }
        // Any other bracket or quote would be dropped from a symbol, and a hyphen would split it.
        List<String> items = all(replace(replace(value, WRAPPING, "$1$2"), QUOTES, "$1"), "(?![<>]\\s)[^\\s,;]++");
        for (String item : items) {
            if (has(item, "[" + BRACKETS + "]") || (items.size() > 1 && has(item, "[\\p{L}\\d]-[\\p{L}\\d]|[<>]"))) {
                throw header.line().bad(BAD_SYMBOL, item);
            }
        }
        List<String> listed = listed(value);
        if (listed.isEmpty()) {
            throw header.bad();
        }
        if (listed.size() > MAX_COLOURS) {
            throw header.line().bad(TOO_MANY_COLOURS, MAX_COLOURS);
        }
        PegSet symbols = new PegSet(listed);
        for (int colour = 0; colour < listed.size(); colour++) {
            String symbol = listed.get(colour);
            if (!PegSet.isSymbol(symbol)) {
                throw header.line().bad(BAD_SYMBOL, symbol);
            }
            if (symbols.colourOf(symbol).orElseThrow() != colour) {
                throw header.line().bad(DUPLICATE_SYMBOL, symbol);
            }
        }
        return new ColourList(listed.size(), Optional.of(symbols));
    }

    private static List<String> listed(String value) {
        Matcher range = matcher(
                value,
                "(?:(\\d{1,3})|([A-Za-z]))\\s*+(?:-|\\.\\.|to)\\s*+((?=\\d)(?<!^[A-Za-z].{0,9})\\d{1,3}|(?<!^\\d.{0,9})[A-Za-z])");
        if (range.matches()) {
            return range.group(1) != null
                    ? IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(3)))
                            .mapToObj(String::valueOf)
                            .toList()
                    : IntStream.rangeClosed(value.charAt(0), range.group(3).charAt(0))
                            .mapToObj(Character::toString)
                            .toList();
        }
        List<String> names = new ArrayList<>();
        for (String item : all(value, "[^,;]++")) {
            List<String> words = Symbols.words(without(item, "(?i)\\band\\b"));
            for (int at = 0; at < words.size(); at++) {
                // Two words are one name if commas set them off together, or if they say a shade, as "light blue" does.
                String pair = String.join(" ", words.subList(at, min(at + 2, words.size())));
                boolean joined = is(pair, "\\p{L}{2,}+ \\p{L}{2,}+")
                        && ((!item.equals(value) && Symbols.words(item).size() == 2)
                                || Paints.named(pair).isPresent());
                names.add(joined ? pair : words.get(at));
                at += joined ? 1 : 0;
            }
        }
        // One word in brackets is one colour; bare, it is colours run together.
        return names.equals(List.of(value)) && kindOf(value) != Kind.NAME ? characters(value) : names;
    }
}
