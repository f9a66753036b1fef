package mastermind.notation.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.notation.row.Numerals;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Spelling;

/** The lines of the form {@code name: value}. */
final class Headers {
    /** One header line. */
    record Header(Line line, String name, String value) {
        BadInput bad() {
            return line.bad(InputProblem.BAD_HEADER, name, value);
        }

        long number(long least, long most) throws BadInput {
            if (!value.matches("-?\\d{1,19}") || new BigInteger(value).bitLength() >= Long.SIZE) {
                throw bad();
            }
            long number = Long.parseLong(value);
            if (number < least || number > most) {
                throw bad();
            }
            return number;
        }

        /** A number of pegs or colours, whose error names the limit. */
        int size(Expected expected, int most) throws BadInput {
            if (!value.matches("-?\\d+")) {
                throw line.bad(InputProblem.NOT_A_NUMBER, expected, value);
            }
            int size = value.startsWith("-") ? 0 : Numerals.valueOf(value);
            if (size < 1 || size > most) {
                throw line.bad(InputProblem.OUT_OF_RANGE, expected, value, 1, most);
            }
            return size;
        }

        boolean isYes() throws BadInput {
            boolean yes = value.matches("(?i)yes|y|true|on|allowed");
            if (!yes && !value.matches("(?i)no|n|false|off|none|not allowed")) {
                throw bad();
            }
            return yes;
        }

        <E extends Enum<E>> E choice(Class<E> type) throws BadInput {
            return Arrays.stream(type.getEnumConstants())
                    .filter(choice -> Spelling.of(choice).equalsIgnoreCase(value))
                    .findFirst()
                    .orElseThrow(this::bad);
        }
    }

    static final String PEGS = "pegs";
    static final String COLOURS = "colours";
    static final String REPEATS = "repeats";
    static final String FEEDBACK = "feedback";

    private static final Map<String, String> SYNONYMS =
            Map.of("colors", COLOURS, "colour", COLOURS, "color", COLOURS, "repeat", REPEATS, "duplicates", REPEATS);
    private static final Pattern HEADER = Pattern.compile("[\\s\"]*+([A-Za-z][A-Za-z-]*+)\\s*+[:=](.*+)");
    private static final Pattern PADDING = Pattern.compile("^[\\s,;]++|\\s#\\s.*+$|(?<![\\s,;\"])[\\s,;\"]++$");

    private final List<Header> all = new ArrayList<>();

    /** Any line in the shape of a header, whether or not its name is known. */
    static Optional<Header> parse(Line line) {
        Matcher matcher = HEADER.matcher(line.text());
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String name = matcher.group(1).toLowerCase(Locale.ROOT);
        return Optional.of(new Header(
                line,
                SYNONYMS.getOrDefault(name, name),
                PADDING.matcher(matcher.group(2)).replaceAll("")));
    }

    static boolean isAboutBoard(Header header) {
        return Set.of(PEGS, COLOURS, REPEATS).contains(header.name())
                || (header.name().equals(FEEDBACK) && header.value().matches("(?i)black|white|total|whole"));
    }

    void add(Header header) {
        all.add(header);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    List<Header> every(String name) {
        return all.stream().filter(header -> header.name().equals(name)).toList();
    }

    Optional<Header> find(String name) throws BadInput {
        List<Header> found = every(name);
        for (Header header : found) {
            if (!header.value().equals(found.get(0).value())) {
                throw header.line().bad(InputProblem.REPEATED_HEADER, name);
            }
        }
        return found.stream().findFirst();
    }

    <E extends Enum<E>> Optional<E> findChoice(String name, Class<E> type) throws BadInput {
        Optional<Header> header = find(name);
        return header.isEmpty() ? Optional.empty() : Optional.of(header.get().choice(type));
    }

    Header get(String name) throws BadInput {
        return find(name).orElseThrow(() -> missing(name));
    }

    static BadInput missing(String name) {
        return new BadInput(BadInput.NO_LINE, InputProblem.MISSING_HEADER, name);
    }
}
