package mastermind.presenter.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mastermind.game.ResultSummary;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The statistics, read afresh each time, since another window may have added to them. */
public final class StatisticsPresenter {
    /** The histogram counts wins by their number of guesses, with no gap from the fewest to the most. */
    public record Group(String title, List<Figure> figures, boolean aided, Map<Integer, Integer> histogram) {}

    public record Figure(String value, String caption) {}

    private final Store store;
    private final Services services;

    public StatisticsPresenter(Store store, Services services) {
        this.store = store;
        this.services = services;
    }

    public void load(Consumer<List<Group>> show) {
        services.disk().execute(() -> {
            List<Group> groups = ResultSummary.of(store.results()).stream()
                    .map(StatisticsPresenter::group)
                    .toList();
            services.foreground().execute(() -> show.accept(groups));
        });
    }

    private static Group group(ResultSummary summary) {
        String title =
                Words.text("statistics.group", Names.board(summary.board()), Words.of("maker.name", summary.maker()));
        int games = summary.games();
        int wins = summary.wins();
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure(Words.text("count.number", games), Words.text("statistics.games", games)),
                new Figure(
                        Words.text("count.number", wins), Words.text("statistics.wins", wins, wins / (double) games))));
        summary.meanGuesses()
                .ifPresent(mean -> figures.add(
                        new Figure(Words.text("statistics.mean", mean), Words.text("statistics.meanCaption"))));
        return new Group(title, List.copyOf(figures), summary.aided(), withoutGaps(summary.histogram()));
    }

    private static Map<Integer, Integer> withoutGaps(Map<Integer, Integer> histogram) {
        SortedMap<Integer, Integer> filled = new TreeMap<>(histogram);
        if (!filled.isEmpty()) {
            IntStream.range(filled.firstKey(), filled.lastKey()).forEach(guesses -> filled.putIfAbsent(guesses, 0));
        }
        return Collections.unmodifiableSortedMap(filled);
    }
}
