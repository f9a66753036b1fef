package mastermind.presenter.menu;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mastermind.game.Standing;
import mastermind.presenter.work.Services;
import mastermind.store.Store;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The statistics, read afresh each time, since another window may have added to them. */
public final class StatisticsPresenter {
    /** The histogram counts wins by their number of guesses. */
    public record Group(String title, String summary, boolean aided, Map<Integer, Integer> histogram) {}

    private final Store store;
    private final Services services;

    public StatisticsPresenter(Store store, Services services) {
        this.store = store;
        this.services = services;
    }

    public void load(Consumer<List<Group>> show) {
        services.disk().execute(() -> {
            List<Group> groups = Standing.of(store.results()).stream()
                    .map(StatisticsPresenter::group)
                    .toList();
            services.foreground().execute(() -> show.accept(groups));
        });
    }

    private static Group group(Standing standing) {
        String title =
                Words.text("statistics.group", Names.board(standing.board()), Words.of("maker.name", standing.maker()));
        String summary = Words.text(
                "statistics.summary", standing.games(), standing.wins(), standing.wins() / (double) standing.games());
        return new Group(title, summary, standing.aided(), standing.histogram());
    }
}
