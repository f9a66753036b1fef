package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Symbols.BRACKETS;
import static mastermind.notation.row.Symbols.ROW_NAMES;
import static mastermind.notation.row.Symbols.characters;
import static mastermind.rules.Rules.MAX_PEGS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.game.PegSet;
import mastermind.notation.row.Symbols;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.Line;

/**
 * This record finds the stretches of a line that could be a guess. Such a stretch has symbols of one kind, run together
 * or evenly apart. The scan does not depend on the language of the text.
 *
 * @param listed the colours, if a header lists them
 * @param pegs the stated number of pegs, or else 0
 */
record GuessScanner(Optional<PegSet> listed, int pegs) {
    /**
     * The guesses of one game share a shape. One of the kind {@code OTHER} is the letters of any word, and is a guess
     * only where a score that is understood follows it.
     *
     * @param numbered whether nothing sets the row's number apart from the pegs
     */
    record Shape(Kind kind, int pegs, boolean numbered) {}

    /** A span is {@code clear} if the line itself shows where it starts and ends. */
    record Span(int from, int to, List<String> symbols, Shape shape, boolean clear) {}

    /** This is a line with its spans from left to right, the clear ones first. */
    record Scanned(Line line, List<Span> spans) {
        List<Span> of(Shape shape) {
            return spans.stream().filter(span -> span.shape().equals(shape)).toList();
        }
    }

    /** The gap follows the token before. It is {@link #BREAK} unless both could be pegs of one guess. */
    private record Token(String text, int from, int to, Kind kind, String gap) {}

    private static final String BREAK = "|";
    private static final int MOST_COUNTS = 3;

    /** Scripts without spaces are left out, so that a guess is found beside them. */
    private static final String WORD = "[\\p{L}\\p{M}\\d&&[^\\x{E00}-\\x{E7F}\\x{2E80}-\\x{10FFFF}]]++";

    /** A row's number such as "#2" or "(2)" is one token, and so no peg. */
    private static final String TOKEN = "#\\d\\d?+\\b|^\\(?\\d\\d?\\)(?=(?:[\\s,]++\\d++){3})|" + WORD + "|\\p{So}";

    private static final String DIVIDER = "^(?:\\s*+[|=>(\\[]|\\s++-[\\s>]|\\s*+:\\s|(?:\\t|\\s\\s)\\s*+\\S)";
    private static final String USUAL_LETTERS =
            "(?!(?i:" + ROW_NAMES + "|code)[sS]?$|[A-Z][a-z]{2}$)(?:\\p{Lu}++|(?i:[a-h]++|[rgbyopwk]++))";

    List<Scanned> scan(List<Line> lines) {
        List<String> symbols = listed.map(PegSet::all).orElse(List.of());
        Pattern tokens = Pattern.compile(symbols.stream()
                .filter(symbol -> !is(symbol, WORD))
                .sorted(comparingInt(symbol -> -symbol.length()))
                .map(symbol -> Pattern.quote(symbol) + "|")
                .collect(joining("", "(?iu)", TOKEN)));
        // Listed colours that are neither all numbers nor all letters are names, whatever they look like.
        boolean ownNames = !is(String.join(" ", symbols), "[\\d ]*+|(?:[A-Za-z]\\b ?)++");
        Map<String, Kind> kinds = new HashMap<>();
        Function<String, Kind> kindOf = token -> kinds.computeIfAbsent(
                token,
                any -> ownNames
                        ? isListed(token) || Symbols.kindOf(token) == Kind.NAME ? Kind.NAME : Kind.OTHER
                        : is(token, "(?!100$)\\d{3,}") ? Kind.OTHER : Symbols.kindOf(token));
        return lines.stream()
                .map(line -> new Scanned(line, spans(line.text(), tokens, kindOf)))
                .toList();
    }

    private boolean isListed(String symbol) {
        return listed.filter(set -> set.colourOf(symbol).isPresent()).isPresent();
    }

    private List<Span> spans(String text, Pattern tokens, Function<String, Kind> kindOf) {
        List<Span> spans = new ArrayList<>();
        List<Token> all = new ArrayList<>();
        Token last = new Token("", 0, 0, Kind.OTHER, BREAK);
        for (Matcher found = tokens.matcher(text); found.find(); all.add(last)) {
            Kind kind = kindOf.apply(found.group());
            last = new Token(
                    found.group(),
                    found.start(),
                    found.end(),
                    kind,
                    kind == last.kind() && kind != Kind.OTHER ? gap(text.substring(last.to(), found.start())) : BREAK);
            addRunTogether(last, kindOf, spans);
        }
        addApart(text, all, true, spans);
        addApart(text, all, false, spans);
        spans.sort(comparingInt(span -> 2 * span.from() + (span.clear() ? 0 : 1)));
        return spans;
    }

    /**
     * Returns the gap between two tokens in a standard form, or {@link #BREAK} if it cannot lie within a guess. All
     * wide gaps are alike, and are written as a tab.
     */
    private static String gap(String written) {
        if (written.isBlank()) {
            return written.length() > 1 ? "\t" : written;
        }
        return is(written, "-|[\\s,;<>" + BRACKETS + "]++") ? written : BREAK;
    }

    /**
     * Adds the spans that read one token as pegs run together. A number of two digits after another number is one peg,
     * and is not split.
     */
    private void addRunTogether(Token token, Function<String, Kind> kindOf, List<Span> spans) {
        if (pegs != 1
                && (token.text().length() == 1
                        || isListed(token.text())
                        || (token.text().length() == 2 && !token.gap().equals(BREAK)))) {
            return;
        }
        List<String> symbols = pegs == 1 ? List.of(token.text()) : characters(token.text());
        Kind kind = kindOf.apply(symbols.get(0));
        boolean prose =
                kind == Kind.LETTER && !symbols.stream().allMatch(this::isListed) && !is(token.text(), USUAL_LETTERS);
        if (kind != Kind.OTHER
                && (pegs == 1 || symbols.size() > 1)
                && symbols.stream().map(kindOf).allMatch(kind::equals)) {
            for (Kind each :
                    prose ? List.of(Kind.OTHER) : kind == Kind.LETTER ? List.of(kind, Kind.OTHER) : List.of(kind)) {
                spans.add(new Span(token.from(), token.to(), symbols, new Shape(each, symbols.size(), false), true));
            }
        }
    }

    /** Adds the stretches whose gaps are all the same, or else those whose gaps differ, as where numbers are padded. */
    private void addApart(String text, List<Token> all, boolean even, List<Span> spans) {
        int first = 0;
        while (first < all.size() - 1) {
            int end = first + 1;
            Set<String> gaps = new HashSet<>();
            while (end < all.size()
                    && !all.get(end).gap().equals(BREAK)
                    && (!even || gaps.isEmpty() || gaps.contains(all.get(end).gap()))) {
                gaps.add(all.get(end++).gap());
            }
            if (even ? gaps.size() == 1 : gaps.size() > 1) {
                // A stretch that runs on into further symbols, as into key pegs that stand together, is not a whole
                // guess.
                addCuts(
                        text,
                        all.subList(first, end),
                        even,
                        end < all.size() && all.get(end).gap().isEmpty(),
                        spans);
            }
            first = max(end - 1, first + 1);
        }
    }

    /**
     * Adds a span for each way to cut a guess out of the stretch. Its first number may be the row's own, and its last
     * few symbols may be the score.
     */
    private void addCuts(String text, List<Token> stretch, boolean even, boolean runsOn, List<Span> spans) {
        int size = stretch.size();
        Token last = stretch.get(size - 1);
        List<String> symbols = stretch.stream().map(Token::text).toList();
        boolean numbers = last.kind() == Kind.NUMBER;
        boolean mayEndInAScore = (last.kind() != Kind.NAME || last.text().length() < 3)
                && !stretch.get(1).gap().isEmpty()
                && !has(text.substring(last.to()), DIVIDER)
                && (even || String.join("", symbols).length() > size);
        for (int from = 0; from <= (numbers ? 1 : 0); from++) {
            for (int to = !mayEndInAScore ? size : numbers ? size - MOST_COUNTS : size / 2;
                    to <= (runsOn ? size - 1 : size);
                    to++) {
                if (to - from > 1 && to - from <= 2 * MAX_PEGS) {
                    spans.add(new Span(
                            stretch.get(from).from(),
                            stretch.get(to - 1).to(),
                            symbols.subList(from, to),
                            new Shape(last.kind(), to - from, from > 0),
                            to == size && even));
                }
            }
        }
    }
}
