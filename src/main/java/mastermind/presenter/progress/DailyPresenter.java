package mastermind.presenter.progress;

import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Tone;
import mastermind.session.Session;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** The code and the puzzle of each day, with the calendar of their results. */
public final class DailyPresenter {
    /** One daily of the chosen day. {@code action} names the way to open it. */
    public record Offer(Daily daily, String name, String status, String action, boolean finished) {}

    /** A square of the calendar. Its mark has the guesses of the code, and then the puzzle. */
    public record Day(LocalDate date, String mark, Tone tone, String spoken, boolean playable) {}

    public record State(
            String title,
            LocalDate chosen,
            List<Offer> offers,
            List<StatisticsPresenter.Figure> streaks,
            String month,
            List<Day> days,
            boolean hasNextMonth) {}

    private record Dates(LocalDate today, LocalDate chosen, YearMonth month) {
        static Dates at(LocalDate today) {
            return new Dates(today, today, YearMonth.from(today));
        }
    }

    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH);

    /** Empty unless the page is in view, since it reads the stored games of the month. */
    public final Watched<Optional<State>> state;

    /** Whether a daily of today is still to be finished. */
    public final Watched<Boolean> waiting;

    private final Session session;
    private final GameStarter starter;

    private final Clock clock;
    private final Variable<Dates> dates;

    public DailyPresenter(
            Session session, Watched<Progress> progress, GameStarter starter, Clock clock, Watched<Boolean> inView) {
        this.session = session;
        this.starter = starter;

        this.clock = clock;
        dates = new Variable<>(Dates.at(LocalDate.now(clock)));
        waiting = progress.combine(
                dates,
                (recorded, now) -> Stream.of(Daily.Kind.values())
                        .anyMatch(kind -> !recorded.hasFinished(new Daily(kind, now.today()))));
        inView.onChange(() -> dates.set(Dates.at(LocalDate.now(clock))));
        state = inView.combine(dates, (shown, now) -> Optional.of(now).filter(any -> shown))
                .combine(progress, (now, recorded) -> now.map(shown -> view(shown, recorded)));
    }

    /** On a new day the page turns to it. */
    public void checkTheDate() {
        LocalDate today = LocalDate.now(clock);
        if (!today.equals(dates.get().today())) {
            dates.set(Dates.at(today));
        }
    }

    public void choose(LocalDate day) {
        if (isPlayable(day, dates.get())) {
            dates.set(new Dates(dates.get().today(), day, YearMonth.from(day)));
        }
    }

    public void turnMonth(int by) {
        Dates now = dates.get();
        if (isPlayable(now.month().plusMonths(by).atDay(1), now)) {
            dates.set(new Dates(now.today(), now.chosen(), now.month().plusMonths(by)));
        }
    }

    public void play(Daily daily) {
        starter.startDaily(daily);
    }

    private static boolean isPlayable(LocalDate day, Dates now) {
        return !day.isAfter(now.today()) && day.toEpochDay() >= 0;
    }

    private State view(Dates now, Progress recorded) {
        return new State(
                ProgressWords.day(now.chosen(), now.chosen().equals(now.today())),
                now.chosen(),
                Stream.of(Daily.Kind.values())
                        .map(kind -> offer(new Daily(kind, now.chosen()), now, recorded))
                        .toList(),
                Stream.of(Daily.Kind.values())
                        .map(kind -> new StatisticsPresenter.Figure(
                                Words.text("count.number", recorded.streakAt(new Daily(kind, now.today()))),
                                Words.text(
                                        kind == Daily.Kind.CODE ? "today.codeStreak" : "today.puzzleStreak",
                                        recorded.streakAt(new Daily(kind, now.today())),
                                        recorded.bestStreak(kind))))
                        .toList(),
                MONTH.format(now.month()),
                now.month()
                        .atDay(1)
                        .datesUntil(now.month().plusMonths(1).atDay(1))
                        .map(date -> day(date, now, recorded))
                        .toList(),
                isPlayable(now.month().plusMonths(1).atDay(1), now));
    }

    private Offer offer(Daily daily, Dates now, Progress recorded) {
        Optional<Result> result = recorded.resultOf(daily).filter(Result::finished);
        Optional<SavedGame> kept = session.kept(daily.ownKey().orElseThrow());
        boolean begun = kept.filter(SavedGame::isBegun).isPresent();
        String open =
                Words.text(begun ? "today.underWay" : daily.day().isBefore(now.today()) ? "today.missed" : "today.new");
        String status = result.map(done -> Words.capitalised(ProgressWords.outcome(done)))
                .orElse(open);
        return new Offer(
                daily,
                Words.of("daily.name", daily.kind()),
                daily.kind() == Daily.Kind.PUZZLE
                        ? Words.sentences(Words.of("level.name", daily.level()) + ".", status)
                        : status,
                Words.text(
                        result.isEmpty()
                                ? (begun ? "today.goOn" : "today.play")
                                : kept.filter(saved -> saved.game().isOver()).isPresent()
                                        ? "today.look"
                                        : "today.practise"),
                result.isPresent());
    }

    private Day day(LocalDate date, Dates now, Progress recorded) {
        boolean underWay = Stream.of(Daily.Kind.values())
                .map(kind -> new Daily(kind, date))
                .filter(daily -> !recorded.hasFinished(daily))
                .anyMatch(daily -> session.kept(daily.ownKey().orElseThrow())
                        .filter(SavedGame::isBegun)
                        .isPresent());
        List<Result> done = Stream.of(Daily.Kind.values())
                .flatMap(kind -> recorded.resultOf(new Daily(kind, date)).stream())
                .filter(Result::finished)
                .toList();
        Tone tone = done.isEmpty()
                ? Tone.NEUTRAL
                : !done.get(0).won() ? Tone.BAD : done.get(0).late() ? Tone.WARNING : Tone.GOOD;
        return new Day(
                date,
                Stream.concat(
                                done.stream().map(DailyPresenter::mark),
                                Stream.of(Words.text("today.markUnderWay")).filter(mark -> underWay))
                        .collect(Collectors.joining(" ")),
                tone,
                Words.sentences(Stream.concat(
                                Stream.of(ProgressWords.day(date, false) + "."),
                                done.stream()
                                        .map(result -> Words.text(
                                                "today.spoken",
                                                Words.of(
                                                        "daily.name",
                                                        Daily.withId(result.id())
                                                                .orElseThrow()
                                                                .kind()),
                                                ProgressWords.outcome(result))))
                        .toArray(String[]::new)),
                isPlayable(date, now));
    }

    private static String mark(Result result) {
        String mark = result.isPuzzle()
                ? Words.text(result.won() ? "today.markSolved" : "today.markUnsolved")
                : Words.text(result.won() ? "today.markWon" : "today.markLost", result.guesses());
        return result.late() ? Words.text("today.markLate", mark) : mark;
    }
}
