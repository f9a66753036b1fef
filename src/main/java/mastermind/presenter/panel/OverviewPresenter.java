package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.PegMark;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.HintWords;
import mastermind.wording.Words;

/** What the solver knows of each colour and slot, and how the codes dwindled, for a player who may see everything. */
public final class OverviewPresenter {
    /** The note sums up the grid, or says why there is none. */
    public record Known(String note, Optional<ColourGrid> grid) {}

    /** The codes left after so many rows, as a power of ten and in figures. */
    public record Point(int rows, double magnitude, boolean exact, String label) {}

    public final Watched<Known> known;
    public final Watched<List<Point>> chart;

    public OverviewPresenter(BackgroundAnalysis analysis) {
        known = analysis.derive(OverviewPresenter::known);
        chart = analysis.derive((now, findings) -> now.showsEverything() ? chart(now.game(), findings) : List.of());
    }

    private static Known known(SessionState now, Findings findings) {
        if (!now.showsEverything()) {
            return new Known(Words.text("known.hidden"), Optional.empty());
        }
        return findings.knowledge()
                .map(found -> new Known(HintWords.summary(found), Optional.of(grid(found, Palette.of(now.game())))))
                .orElseGet(() -> new Known(
                        Words.text(findings.progress() == Findings.Progress.WORKING ? "status.working" : "known.none"),
                        Optional.empty()));
    }

    private static List<Point> chart(Game game, Findings findings) {
        List<RowIndex> rows = game.clueRows();
        List<Point> points = new ArrayList<>();
        for (int clues = 0; clues <= rows.size(); clues++) {
            int played = clues == 0 ? 0 : rows.get(clues - 1).value() + 1;
            findings.countAfter(clues)
                    .filter(count -> !count.isZero())
                    .ifPresent(count -> points.add(new Point(
                            played, Math.log10(count.value().doubleValue()), count.exact(), CountWords.brief(count))));
        }
        return List.copyOf(points);
    }

    private static ColourGrid grid(Knowledge known, Palette palette) {
        Map<ColourGrid.Place, PegMark> marks = new HashMap<>();
        known.certain().forEach(colour -> marks.put(new ColourGrid.Place(ColourGrid.ANY_SLOT, colour), PegMark.SURE));
        for (int colour = 0; colour < known.board().colours(); colour++) {
            if (known.isOut(colour)) {
                marks.put(new ColourGrid.Place(ColourGrid.ANY_SLOT, colour), PegMark.CROSSED);
                continue;
            }
            for (int slot = 0; slot < known.board().pegs(); slot++) {
                if (!known.mayHold(slot, colour)) {
                    marks.put(new ColourGrid.Place(slot, colour), PegMark.CROSSED);
                } else if (known.settledColour(slot).isPresent()) {
                    marks.put(new ColourGrid.Place(slot, colour), PegMark.SURE);
                }
            }
        }
        return new ColourGrid(known.board().pegs(), palette.all(), marks);
    }
}
