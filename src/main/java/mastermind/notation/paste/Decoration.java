package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.text.Line;

/** Takes away what stands around the rows and is no part of them: emphasis, pictures, and a prefix that they share, as a log's lines do. */
final class Decoration {
    private static final Pattern EMPHASIS = Pattern.compile("(\\*{1,3}+|__(?=\\d))([^*_\\s][^*_]*+)\\1");
    private static final Pattern ITALICS = Pattern.compile("_([\\p{L}\\d][^_]* \\p{L}{3,}+[.!]?)_");
    private static final Pattern POINTER = Pattern.compile("[👉⏩▶➤]");
    private static final Pattern KEYCAP = Pattern.compile("\\x{20E3}");
    private static final Pattern PICTURES_AT_END = Pattern.compile(
            "(?<=\\p{L}{3}[.!]?)[\\s✅❌✔✖✓✗\\x{1F300}-\\x{1F52F}\\x{1F600}-\\x{1F64F}\\x{1F900}-\\x{1F9FF}]++$");

    private static final Pattern END_OF_PREFIX = Pattern.compile("\\s++|(?<=[]=>])(?=[^\\s>])");
    private static final Pattern SPEAKER = Pattern.compile("\\b(\\p{L}\\p{Ll}++):");
    private static final int MOST_PARTS_IN_PREFIX = 10;

    /** What may differ between the prefixes of two rows: a time, a date, a row's number or letter, and any sign. */
    private static final Pattern VARYING =
            Pattern.compile("\\d++(?:[-:./T]\\d++)++|\\d{8,}+|(?<![\\d,] ?)\\d\\d?+(?!\\d)|\\b\\p{L}\\b|[^\\p{L}\\d]");

    private enum Role {
        ROW,
        FEEDBACK,
        GUESS
    }

    /** A line without its prefix, and what is constant in that prefix. */
    private record Stripped(Line rest, Role role, String shape) {}

    private final LineReader reader;

    /** Words before a colon that many of the lines have. They name a speaker, and are no guess in letters. */
    private final Set<String> speakers;

    private Decoration(List<Line> lines, LineReader reader) {
        this.reader = reader;
        speakers = lines.stream()
                .flatMap(line -> SPEAKER.matcher(line.text()).results().map(found -> found.group(1)))
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(word -> word.getValue() > Math.max(1, lines.size() / 4))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    static Line withoutMarks(Line line) {
        String text =
                EMPHASIS.matcher(KEYCAP.matcher(line.text()).replaceAll("")).replaceAll("$2");
        text = POINTER.matcher(ITALICS.matcher(text).replaceAll("$1")).replaceAll("->");
        return line.with(PICTURES_AT_END.matcher(text).replaceFirst(""));
    }

    /** A line that reads as it stands is left so. */
    static List<Line> withoutMarks(List<Line> lines, LineReader reader) {
        return lines.stream()
                .map(line -> Optional.of(withoutMarks(line))
                        .filter(bare -> !bare.equals(line)
                                && !reader.isRow(line)
                                && reader.guess(line).isEmpty())
                        .orElse(line))
                .toList();
    }

    /** Only the commonest prefix of each role goes, so that neither an example nor a second player's rows join the game. */
    static List<Line> withoutPrefixes(List<Line> lines, LineReader reader) {
        Decoration decoration = new Decoration(lines, reader);
        Map<Role, Integer> plain = new EnumMap<>(Role.class);
        Map<Role, Map<String, List<Line>>> shapes = new EnumMap<>(Role.class);
        for (Line line : lines) {
            decoration
                    .roleOf(line)
                    .ifPresentOrElse(
                            role -> plain.merge(role, 1, Integer::sum),
                            () -> decoration
                                    .stripped(line)
                                    .ifPresent(
                                            found -> shapes.computeIfAbsent(found.role(), role -> new LinkedHashMap<>())
                                                    .computeIfAbsent(found.shape(), shape -> new ArrayList<>())
                                                    .add(found.rest())));
        }
        if (!plain.containsKey(Role.GUESS) && !shapes.containsKey(Role.GUESS)) {
            shapes.remove(Role.FEEDBACK);
        }
        Map<Long, Line> changed = new HashMap<>();
        shapes.forEach((role, alike) -> {
            Map.Entry<String, List<Line>> most = Collections.max(
                    alike.entrySet(),
                    Comparator.comparingInt(shape -> shape.getValue().size()));
            // Figures in the prefix of one line alone may be its guess.
            int fewest = role == Role.ROW && !most.getKey().matches(".*\\d.*") ? 1 : 2;
            if (most.getValue().size() >= Math.max(fewest, plain.getOrDefault(role, 0) + 1)) {
                most.getValue().forEach(line -> changed.put(line.number(), line));
            }
        });
        return lines.stream()
                .map(line -> changed.getOrDefault(line.number(), line))
                .toList();
    }

    private Optional<Role> roleOf(Line line) {
        if (reader.isFeedback(line)) {
            return Optional.of(Role.FEEDBACK);
        }
        if (reader.rows(line).stream().anyMatch(row -> !speakers.contains(String.join("", row.symbols())))) {
            return Optional.of(Role.ROW);
        }
        // A word in lower case is prose.
        return reader.guess(line)
                .filter(symbols -> symbols.size() > 1
                        && !String.join("", symbols).matches("\\p{L}\\p{Ll}{" + (symbols.size() - 1) + "}"))
                .map(symbols -> Role.GUESS);
    }

    private Optional<Stripped> stripped(Line line) {
        String text = line.text().stripLeading();
        return END_OF_PREFIX
                .matcher(text)
                .results()
                .limit(MOST_PARTS_IN_PREFIX)
                .flatMap(cut -> {
                    String prefix = text.substring(0, cut.start());
                    Line rest = line.with(text.substring(cut.end()));
                    return isSetOff(prefix, rest)
                            ? roleOf(rest)
                                    .map(role -> new Stripped(
                                            rest, role, VARYING.matcher(prefix).replaceAll("")))
                                    .stream()
                            : Stream.<Stripped>empty();
                })
                .findFirst();
    }

    /** Whether the prefix cannot be pegs, nor its end a misspelt first peg. */
    private boolean isSetOff(String prefix, Line rest) {
        if (!prefix.matches(".*(?:\\p{L}{2}|\\d:\\d\\d).*|\\W*+(?:[a-z][.)]|[A-Z]\\))?")
                || reader.guesses.readings(prefix).stream()
                        .anyMatch(symbols -> GuessGrammar.kindOf(symbols.get(0)) == GuessGrammar.Kind.EMOJI)) {
            return false;
        }
        return prefix.matches(".*[]:=>)|-]")
                || (!prefix.matches("(?:.*\\s)?[\\p{L}\\d]{1,2}[,;]?")
                        && rest.text().matches("(?:[\\d(\\[]|\\p{Lu}{3}).*"));
    }
}
