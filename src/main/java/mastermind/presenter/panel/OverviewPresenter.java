package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.Notes;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.PegMark;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Hints;
import mastermind.session.analysis.CodesLeft;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.NoteFacts;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.HintWords;
import mastermind.wording.Words;

/** What the solver knows of each colour and slot, and how the codes dwindled, for a player who may see everything. */
public final class OverviewPresenter {
    /** The note sums up the grid, or says why there is none. */
    public record Known(String note, Optional<ColourGrid> grid) {}

    /** The codes left after so many rows, as a power of ten and in figures. */
    public record Point(int rows, Count count) {
        public double magnitude() {
            return Math.log10(count.value().doubleValue());
        }

        public boolean exact() {
            return count.exact();
        }

        public String label() {
            return CountWords.brief(count);
        }
    }

    /** All that the grid depends on, so that it is drawn up only when one of them changes. */
    private record Seen(
            Optional<Knowledge> knowledge, Optional<CodesLeft> left, int lies, Palette palette, String whyNone) {
        static Seen of(BackgroundAnalysis.Moment now) {
            Palette palette = Palette.of(now.session().game());
            if (!now.session().showsEverything()) {
                return new Seen(Optional.empty(), Optional.empty(), 0, palette, "known.hidden");
            }
            return new Seen(
                    now.known(),
                    now.findings()
                            .codesLeft()
                            .filter(left -> !now.session().game().rows().isEmpty()),
                    Math.max(now.session().lies(), now.findings().liesAllowed()),
                    palette,
                    now.known().isEmpty() && now.findings().progress() == Findings.Progress.WORKING
                            ? "status.working"
                            : "known.none");
        }
    }

    /** More colours than this are summed up in words. */
    private static final int MOST_SEEN_AT_A_GLANCE = 10;

    public final Watched<Known> known;
    public final Watched<List<Point>> chart;
    public final Watched<String> chartNote;

    private final Hints hints;

    public OverviewPresenter(BackgroundAnalysis analysis, Hints hints) {
        this.hints = hints;
        known = analysis.moments.map(Seen::of).map(OverviewPresenter::known);
        chart = analysis.derive((now, findings) -> Map.entry(
                        now.game().clueRows(), now.showsEverything() ? findings.counts() : Map.<Integer, Count>of()))
                .map(counted -> chart(counted.getKey(), counted.getValue()));
        chartNote = analysis.derive((now, findings) -> Words.text(
                findings.provesCheating()
                        ? "panel.chartEnds"
                        : findings.counts().values().stream().allMatch(Count::exact)
                                ? "panel.chartTip"
                                : "panel.chartKey"));
    }

    /** Of a place in the grid of what is known. One with no mark is answered by showing that it is still possible. */
    public void askWhy(Notes.Cell place) {
        known.get()
                .grid()
                .filter(grid -> grid.lines().contains(place.slot())
                        && place.colour() < grid.colours().size())
                .ifPresent(grid -> {
                    boolean crossed = grid.markAt(place).equals(Optional.of(PegMark.CROSSED));
                    hints.askWhy(NoteFacts.of(place, crossed ? Notes.Mark.CROSSED : Notes.Mark.SURE));
                });
    }

    private static Known known(Seen seen) {
        return seen.knowledge()
                .map(found -> new Known(
                        Words.sentences(
                                seen.palette().words().text("known.askWhy"),
                                found.rules().colours() > MOST_SEEN_AT_A_GLANCE
                                        ? HintWords.summary(
                                                found, seen.palette().words())
                                        : "",
                                HintWords.allowance(seen.lies()),
                                seen.left()
                                        .filter(left -> !left.sample().whole())
                                        .map(left -> Words.text("known.sampled"))
                                        .orElse("")),
                        Optional.of(grid(found, seen))))
                .orElseGet(() -> new Known(Words.text(seen.whyNone()), Optional.empty()));
    }

    private static List<Point> chart(List<RowIndex> rows, Map<Integer, Count> counts) {
        List<Point> points = new ArrayList<>();
        for (int clues = 0; clues <= rows.size(); clues++) {
            int played = clues == 0 ? 0 : rows.get(clues - 1).value() + 1;
            Optional.ofNullable(counts.get(clues))
                    .filter(count -> !count.isZero())
                    .ifPresent(count -> points.add(new Point(played, count)));
        }
        return List.copyOf(points);
    }

    private static ColourGrid grid(Knowledge known, Seen seen) {
        Map<Notes.Cell, ColourGrid.Share> shares = new HashMap<>();
        Map<Notes.Cell, PegMark> marks = new HashMap<>();
        known.certain().forEach(colour -> marks.put(new Notes.Cell(Notes.ANY_SLOT, colour), PegMark.SURE));
        for (int colour = 0; colour < known.rules().colours(); colour++) {
            if (known.isOut(colour)) {
                marks.put(new Notes.Cell(Notes.ANY_SLOT, colour), PegMark.CROSSED);
                continue;
            }
            for (int slot = 0; slot < known.rules().pegs(); slot++) {
                if (!known.mayHold(slot, colour)) {
                    marks.put(new Notes.Cell(slot, colour), PegMark.CROSSED);
                } else if (known.settledColour(slot).isPresent()) {
                    marks.put(new Notes.Cell(slot, colour), PegMark.SURE);
                } else if (seen.left().isPresent()) {
                    CodesLeft left = seen.left().get();
                    double share = left.shares().get(slot).get(colour);
                    shares.put(
                            new Notes.Cell(slot, colour),
                            new ColourGrid.Share(
                                    share, CountWords.share(share, left.sample().whole())));
                }
            }
        }
        return new ColourGrid(
                ColourGrid.lines(known.rules().pegs(), false), seen.palette().all(), marks, shares);
    }
}
