package mastermind.notation.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.RuleOption;

/** This class collects the header lines of a text, which have the form {@code name: value}. */
public final class Headers {
    public record Header(Line line, String name, String value) {
        public BadInput bad() {
            return line.bad(InputProblem.BAD_HEADER, name, value);
        }

        public long number(long least, long most) throws BadInput {
            if (!value.matches("-?\\d{1,19}") || new BigInteger(value).bitLength() >= Long.SIZE) {
                throw bad();
            }
            long number = Long.parseLong(value);
            if (number < least || number > most) {
                throw bad();
            }
            return number;
        }

        /**
         * Returns the value as a number of pegs, colours or tries. If it is out of range, the error names the limit.
         */
        public int size(Expected expected, int most) throws BadInput {
            if (!value.matches("-?\\d+")) {
                throw line.bad(InputProblem.NOT_A_NUMBER, expected, value);
            }
            int size = value.startsWith("-") ? 0 : Numerals.valueOf(value);
            if (size < 1 || size > most) {
                throw line.bad(InputProblem.OUT_OF_RANGE, expected, value, 1, most);
            }
            return size;
        }

        public boolean isYes() throws BadInput {
            boolean yes = value.matches("(?i)yes|y|true|on|allowed");
            if (!yes && !value.matches("(?i)no|n|false|off|none|not allowed")) {
                throw bad();
            }
            return yes;
        }

        public <E extends Enum<E>> E choice(Class<E> type) throws BadInput {
            return Spelling.read(type, value).orElseThrow(this::bad);
        }
    }

    public static final String PEGS = "pegs";
    public static final String COLOURS = "colours";
    public static final String REPEATS = "repeats";

    public static final String KNOWN = "known";
    public static final String CHECKED = "checked";
    public static final String MEANS = "means";

    /** This pattern matches the name of any yes-or-no rule. */
    public static final String YES_OR_NO = Stream.of(RuleOption.values())
            .filter(RuleOption::isYesOrNo)
            .map(RuleOption::id)
            .collect(Collectors.joining("|"));

    private static final Pattern HEADER = Pattern.compile("[\\s\"]*+([A-Za-z][A-Za-z-]*+)\\s*+[:=](.*+)");
    private static final Pattern PADDING = Pattern.compile("^[\\s,;]++|\\s#\\s.*+$|(?<![\\s,;\"])[\\s,;\"]++$");

    private final List<Header> all = new ArrayList<>();

    /** Returns the line as a header if it has the shape of one, whether or not its name is known. */
    public static Optional<Header> parse(Line line) {
        Matcher matcher = HEADER.matcher(line.text());
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String name = matcher.group(1).toLowerCase(Locale.ROOT);
        return Optional.of(
                new Header(line, name, PADDING.matcher(matcher.group(2)).replaceAll("")));
    }

    /** Returns the headers that a form states. A blank value states nothing. */
    public static Headers of(Map<String, String> values) {
        Headers headers = new Headers();
        values.forEach((name, value) -> {
            if (!value.isBlank()) {
                headers.add(new Header(Line.NONE, name, value.strip()));
            }
        });
        return headers;
    }

    public void add(Header header) {
        all.add(header);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public List<Header> every(String name) {
        return all.stream().filter(header -> header.name().equals(name)).toList();
    }

    public Optional<Header> find(String name) throws BadInput {
        List<Header> found = every(name);
        for (Header header : found) {
            if (!header.value().equals(found.get(0).value())) {
                throw header.line().bad(InputProblem.REPEATED_HEADER, name);
            }
        }
        return found.stream().findFirst();
    }

    public <E extends Enum<E>> Optional<E> findChoice(String name, Class<E> type) throws BadInput {
        Optional<Header> header = find(name);
        return header.isEmpty() ? Optional.empty() : Optional.of(header.get().choice(type));
    }

    public Header get(String name) throws BadInput {
        return find(name).orElseThrow(() -> missing(name));
    }

    public static BadInput missing(String name) {
        return new BadInput(BadInput.NO_LINE, InputProblem.MISSING_HEADER, name);
    }
}
