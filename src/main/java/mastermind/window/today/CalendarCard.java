package mastermind.window.today;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Result;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;
import mastermind.wording.Language;
import mastermind.wording.Words;

/** This card shows a month of dailies. A click on a day brings its two games to the card above. */
public final class CalendarCard extends CardWriter {

    public CalendarCard(Shared shared) {
        super(shared, "calendar");
    }

    @Override
    protected void write() {
        LocalDate chosen = navigation.day().orElse(shared.today());
        LocalDate first = chosen.withDayOfMonth(1);
        titled(Words.date("date.month", first));
        head.add(sign("today.lastMonth", "‹", () -> choose(first.minusDays(1))).enabledIf(first.toEpochDay() > 0));
        head.add(sign("today.nextMonth", "›", () -> choose(first.plusMonths(1)))
                .enabledIf(!first.plusMonths(1).isAfter(shared.today())));
        List<Part> cells = new ArrayList<>();
        TemporalField weekday = WeekFields.of(Language.SYSTEM).dayOfWeek();
        int week = DayOfWeek.values().length;
        for (int day = 1; day <= week; day++) {
            cells.add(muted(Words.date("date.weekday", first.with(weekday, day))));
        }
        cells.addAll(Collections.nCopies(first.get(weekday) - 1, plain("")));
        first.datesUntil(first.plusMonths(1))
                .forEach(date ->
                        cells.add(day(date).tickedIf(date.equals(chosen)).enabledIf(!date.isAfter(shared.today()))));
        body.add(new Part.Table(week, true, "days", cells));
        body.add(muted(text("today.legend")));
    }

    private Part.Button day(LocalDate date) {
        List<Result> done = Stream.of(Daily.Kind.values())
                .flatMap(kind -> shared.progress().resultOf(new Daily(kind, date)).stream())
                .filter(Result::finished)
                .toList();
        String marks = done.stream()
                .map(result -> result.won() ? (result.isPuzzle() ? "◆" : "✓") : "✗")
                .collect(Collectors.joining());
        return new Part.Button("day-" + date.getDayOfMonth(), date.getDayOfMonth() + marks, () -> choose(date))
                .styled("day "
                        + Words.id(done.stream()
                                .findFirst()
                                .map(CalendarCard::toneOf)
                                .orElse(Tone.NEUTRAL)));
    }

    private static Tone toneOf(Result result) {
        if (!result.won()) {
            return Tone.BAD;
        }
        return result.late() ? Tone.WARNING : Tone.GOOD;
    }

    private void choose(LocalDate day) {
        navigation.showToday(Optional.of(day).filter(other -> !other.equals(shared.today())));
    }
}
