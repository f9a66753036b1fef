package mastermind.notation.paste;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.PegSet;
import mastermind.notation.row.CountWord;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.text.Line;
import mastermind.notation.text.OtherReading;
import mastermind.notation.text.OtherReading.Kind;
import mastermind.notation.text.OtherReading.Support;

/** Lists what else a text may have meant, and how far the text itself speaks for each. */
record Ambiguities(List<Reading> rows, int pegs, SkippedText skipped) {
    private static final Pattern OF_DIGITS = Pattern.compile(
            "(?i)\\b(?:digits?|(?<!(?:guess|try|row|turn) )numbers?|bulls?|cows?|pico|fermi|bagels)\\b|\\da\\W*+\\db");
    private static final Pattern NOTHING_AT_ALL = Pattern.compile("(?i)\\b(?:correct|right|wrong)\\W*+$");

    /** Digits that reach 9 are as good as called digits. */
    Optional<OtherReading> ofColours(PegSet assumed, Optional<Line> heading) {
        boolean shown = assumed.equals(Alphabets.fromOne(9))
                || Stream.concat(heading.stream(), rows.stream().map(Reading::line))
                        .anyMatch(line -> OF_DIGITS.matcher(line.text()).find());
        return skipped.statesColours()
                ? Optional.empty()
                : Optional.of(reading(Kind.ALL_DIGITS, shown ? Support.SHOWN : Support.NONE));
    }

    List<OtherReading> ofFeedback() {
        if (skipped.uses(Notation.X_AND_O::equals)) {
            boolean settled = skipped.hasALegend()
                    || rows.stream().anyMatch(row -> row.feedback().count(CountWord.BLACK) == pegs);
            boolean won = rows.get(rows.size() - 1).feedback().count(CountWord.WHITE) == pegs;
            return List.of(reading(Kind.O_IS_EXACT, settled ? Support.NONE : won ? Support.SHOWN : Support.OPEN));
        }
        if (skipped.uses(Notation.PAIR::equals)
                && rows.stream().allMatch(row -> row.line().text().matches(".*\\d\\s?/\\s?" + pegs + "\\W*+"))) {
            return List.of(reading(Kind.BLACKS_ALONE, Support.SHOWN), reading(Kind.TOTAL_ALONE, Support.SHOWN));
        }
        if (skipped.uses(Notation.PAIR::equals)) {
            Optional<Line> heading = skipped.unreadHeading();
            return Stream.of(Kind.WHITES_FIRST, Kind.TOTAL_FIRST, Kind.TOTAL_SECOND)
                    .map(kind -> heading.map(line -> new OtherReading(kind, Support.OPEN, line.number(), 0))
                            .orElse(reading(kind, Support.NONE)))
                    .toList();
        }
        return skipped.uses(Notation.WORDED::equals) && rows.stream().allMatch(Ambiguities::isSilentOnWhites)
                ? List.of(reading(Kind.BLACKS_ALONE, skipped.countsOnlyPlaces() ? Support.SHOWN : Support.OPEN))
                : List.of();
    }

    /** A skipped line among the rows may start another game, unless every row has one above it. */
    Optional<OtherReading> ofGames() {
        List<OtherReading> starts = IntStream.range(1, rows.size())
                .boxed()
                .flatMap(row -> skipped
                        .between(rows.get(row - 1).line(), rows.get(row).line())
                        .map(line -> new OtherReading(Kind.NEW_GAME, Support.OPEN, line.number(), row))
                        .stream())
                .toList();
        return starts.isEmpty() || starts.size() == rows.size() - 1
                ? Optional.empty()
                : Optional.of(starts.get(starts.size() - 1));
    }

    private static boolean isSilentOnWhites(Reading row) {
        Set<CountWord> counted = row.feedback().counts().keySet();
        return counted.isEmpty()
                ? !NOTHING_AT_ALL.matcher(row.line().text()).find()
                : counted.equals(Set.of(CountWord.BLACK)) || counted.equals(Set.of(CountWord.B));
    }

    private OtherReading reading(Kind kind, Support support) {
        return new OtherReading(kind, support, rows.get(0).line().number(), 0);
    }
}
