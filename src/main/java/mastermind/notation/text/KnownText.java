package mastermind.notation.text;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.PegSet;
import mastermind.rules.Fact;
import mastermind.rules.KnownFacts;
import mastermind.rules.Rules;

/**
 * This class writes and reads known facts as {@code known} headers, such as {@code slot 3 is 4 5},
 * {@code slot 1 not 2 6}, {@code has 5} and {@code no 2 6}.
 */
public final class KnownText {
    private static final Pattern FACT = Pattern.compile(
            "(?i)(?:slot\\s*+(\\d{1,9})\\s++(is\\s++not|is|not)|(has\\s++no(?=\\s)|has|no))\\s++(\\S.*+)");

    private KnownText() {}

    static List<String> write(KnownFacts known, PegSet symbols) {
        String gap = symbols.all().stream().anyMatch(symbol -> symbol.contains(" ")) ? ", " : " ";
        return known.stated().stream()
                .sorted(Comparator.comparingInt(Fact::slot).thenComparing(Fact::kind))
                .map(fact -> Headers.KNOWN + ": "
                        + switch (fact.kind()) {
                            case HOLDS -> "slot " + (fact.slot() + 1) + " is ";
                            case LACKS -> "slot " + (fact.slot() + 1) + " not ";
                            case AT_LEAST -> "has ";
                            case AT_MOST -> "no ";
                        }
                        + known.colours(fact.kind(), fact.slot()).stream()
                                .map(symbols::of)
                                .collect(Collectors.joining(gap)))
                .distinct()
                .toList();
    }

    /** Returns the words of the header that stand for colours, for a game whose colours are still to be inferred. */
    public static List<String> words(Headers.Header header) throws BadInput {
        if (ListText.isList(header)) {
            return ListText.symbolsIn(List.of(header));
        }
        return Stream.of(parsed(header).group(4).split("[\\s,;]++"))
                .filter(word -> !word.isEmpty() && !isJoining(word))
                .toList();
    }

    /** Reads the facts of all the headers. It throws at the first header after which no secret is possible. */
    public static KnownFacts read(List<Headers.Header> headers, Rules rules, PegSet symbols) throws BadInput {
        KnownFacts listed = new KnownFacts(Set.of(), ListText.read(headers, rules, symbols));
        Set<Fact> facts = new HashSet<>();
        for (Headers.Header header : headers) {
            if (ListText.isList(header)) {
                continue;
            }
            Set<Fact> stated = facts(header, rules, symbols);
            Fact one = stated.iterator().next();
            List<Integer> held = KnownFacts.NONE.stating(facts).colours(Fact.Kind.HOLDS, one.slot());
            if (one.kind() == Fact.Kind.HOLDS && !held.isEmpty()) {
                // The slot holds one of the colours that both lines name.
                stated.removeIf(fact -> !held.contains(fact.colour()));
                held.forEach(colour -> facts.remove(Fact.holds(one.slot(), colour)));
            }
            if (stated.isEmpty()) {
                throw header.line().bad(InputProblem.FACTS_LEAVE_NO_COLOUR, one.slot() + 1);
            }
            if (facts.addAll(stated)) {
                requireASecret(listed.stating(facts), rules, symbols, header.line());
            }
        }
        return listed.stating(facts);
    }

    private static void requireASecret(KnownFacts known, Rules rules, PegSet symbols, Line line) throws BadInput {
        OptionalInt slot = known.slotWithoutColour(rules);
        if (slot.isPresent()) {
            throw line.bad(InputProblem.FACTS_LEAVE_NO_COLOUR, slot.getAsInt() + 1);
        }
        OptionalInt colour = known.colourWithoutSlot(rules);
        if (colour.isPresent()) {
            throw line.bad(InputProblem.FACTS_LEAVE_NO_SLOT, symbols.of(colour.getAsInt()));
        }
        if (!known.leaveASecret(rules)) {
            throw line.bad(InputProblem.FACTS_LEAVE_NO_CODE);
        }
    }

    private static Set<Fact> facts(Headers.Header header, Rules rules, PegSet symbols) throws BadInput {
        Matcher fact = parsed(header);
        int slot = fact.group(1) == null ? 1 : Integer.parseInt(fact.group(1));
        if (slot < 1 || slot > rules.pegs()) {
            throw header.line().bad(InputProblem.OUT_OF_RANGE, Expected.SLOT, fact.group(1), 1, rules.pegs());
        }
        Function<Integer, Fact> said =
                switch (Objects.requireNonNullElse(fact.group(2), fact.group(3)).toLowerCase(Locale.ROOT)) {
                    case "is" -> colour -> Fact.holds(slot - 1, colour);
                    case "has" -> Fact::in;
                    default -> fact.group(1) == null ? Fact::out : colour -> Fact.lacks(slot - 1, colour);
                };
        Set<Fact> facts = new HashSet<>();
        for (String item : fact.group(4).split("[,;]", -1)) {
            List<String> words = List.of(item.strip().split("\\s++", -1));
            for (int at = 0; at < words.size(); at++) {
                // A symbol is one word or two.
                boolean pair = at + 1 < words.size()
                        && symbols.colourOf(words.get(at) + " " + words.get(at + 1))
                                .isPresent();
                String symbol = pair ? words.get(at) + " " + words.get(++at) : words.get(at);
                OptionalInt colour = symbols.colourOf(symbol);
                if (colour.isEmpty() && !symbol.isEmpty() && !isJoining(symbol)) {
                    throw header.line().bad(InputProblem.NOT_IN_LIST, symbol, String.join(" ", symbols.all()));
                }
                colour.ifPresent(found -> facts.add(said.apply(found)));
            }
        }
        // "Has 2 or 6" is refused, because it would be read as having both.
        boolean either = facts.stream().anyMatch(one -> one.kind() == Fact.Kind.AT_LEAST)
                && symbols.colourOf("or").isEmpty()
                && fact.group(4).matches("(?i).*\\bor\\b.*");
        if (facts.isEmpty() || either) {
            throw header.line().bad(InputProblem.BAD_FACT, header.value());
        }
        return facts;
    }

    private static boolean isJoining(String word) {
        return word.matches("(?i)or|and");
    }

    private static Matcher parsed(Headers.Header header) throws BadInput {
        Matcher fact = FACT.matcher(header.value());
        if (!fact.matches()) {
            throw header.line().bad(InputProblem.BAD_FACT, header.value());
        }
        return fact;
    }
}
