package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.presenter.state.Palette;
import mastermind.rules.RowIndex;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.HintLevel;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.watch.Watched;
import mastermind.wording.CountWords;
import mastermind.wording.HintWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Shows as much of the findings as the mode, and the player's asking, allow. */
public final class HintPresenter {
    public final Watched<HintState> state;

    public HintPresenter(BackgroundAnalysis analysis) {
        state = analysis.derive(HintPresenter::view);
    }

    private static HintState view(SessionState now, Findings findings) {
        Game game = now.game();
        Palette palette = Palette.of(now.game().pegSet());
        boolean open = !game.isOver() && !findings.provesCheating();
        boolean guessing = open && game.mode().playerGuesses();
        boolean working = findings.progress() == Findings.Progress.WORKING;
        Optional<HintState.Offer> pending = Optional.of(
                        new HintState.Offer(Optional.empty(), palette.of(Draft.blank(game.board())), ""))
                .filter(offer -> working);
        String count = findings.countAfter(game.clueRows().size())
                .map(CountWords::sentence)
                .orElse(working ? Words.text("hint.counting") : "");
        Optional<HintState.Offer> smallest =
                findings.smallest().map(code -> new HintState.Offer(Optional.of(code), palette.of(code), ""));
        Optional<HintState.Offer> best = findings.suggestion()
                .map(found -> new HintState.Offer(
                        Optional.of(found.guess()),
                        palette.of(found.guess()),
                        HintWords.why(found) + (found.split().parts() > 1 ? " " + HintWords.method(found) : "")));
        return new HintState(
                open && now.shows(HintLevel.COUNT) ? count : "",
                guessing && now.hintLevel().reaches(HintLevel.DEDUCTION) ? deduction(game, findings) : "",
                smallest.or(() -> pending).filter(offer -> guessing && now.shows(HintLevel.SMALLEST)),
                best.or(() -> pending).filter(offer -> guessing && now.shows(HintLevel.BEST)),
                now.entry().purpose().takesPegs,
                now.showsEverything() ? chart(game, findings) : List.of(),
                findings.knowledge()
                        .filter(known -> now.showsEverything()
                                && !game.rows().isEmpty()
                                && game.ending().filter(Ending.SOLVED::equals).isEmpty())
                        .map(known -> grid(known, palette)));
    }

    private static String deduction(Game game, Findings findings) {
        return findings.deduction()
                .map(found -> HintWords.deduction(found, Names.onScreen(game)))
                .orElse(findings.knowledge().isPresent() ? Words.text("hint.noDeduction") : "");
    }

    private static List<HintState.Point> chart(Game game, Findings findings) {
        List<RowIndex> rows = game.clueRows();
        List<HintState.Point> points = new ArrayList<>();
        for (int clues = 0; clues <= rows.size() && !rows.isEmpty(); clues++) {
            int played = clues == 0 ? 0 : rows.get(clues - 1).value() + 1;
            findings.countAfter(clues)
                    .filter(count -> !count.isZero())
                    .ifPresent(count -> points.add(
                            new HintState.Point(played, Math.log10(count.value().doubleValue()), count.exact())));
        }
        return List.copyOf(points);
    }

    private static HintState.Grid grid(Knowledge known, Palette palette) {
        int slots = known.board().pegs();
        List<HintState.GridLine> lines = palette.all().stream()
                .map(face -> new HintState.GridLine(
                        face,
                        IntStream.range(0, slots)
                                .mapToObj(slot -> known.mayHold(slot, face.colour()))
                                .toList(),
                        known.certain().contains(face.colour())))
                .toList();
        return new HintState.Grid(HintWords.summary(known), slots, lines);
    }
}
