package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.presenter.state.ScoringExample;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.solver.lies.SlipRanking;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Puts one way to mend a game in words: some rows corrected, or the rules changed. */
record Remedies(Game game, Names names) {
    RepairState.Remedy correction(String heading, List<SlipRanking.Repair> repairs) {
        List<RepairState.Change> changes = repairs.stream()
                .map(repair -> new RepairState.Change(
                        game.clueRows().get(repair.row()),
                        game.position().row(repair.row()).feedback(),
                        repair.truth()))
                .toList();
        return new RepairState.Remedy(
                heading,
                changes,
                Optional.empty(),
                Optional.empty(),
                changes.size() > Position.MAX_LIES
                        ? Words.text("slip.correctAll")
                        : Words.text(
                                "slip.correct",
                                Names.boardRows(changes.stream()
                                        .map(RepairState.Change::row)
                                        .toList())));
    }

    RepairState.Remedy fix(RuleFix fix, String chance) {
        Scoring inForce = game.rules().scoring();
        List<String> captions = List.of(
                Words.text(inForce == Scoring.STANDARD ? "example.usual" : "example.chosen"),
                Words.text(game.playerGuesses() ? "example.thatRule" : "example.yours"));
        return new RepairState.Remedy(
                Words.sentences(names.fixes().reason(fix), chance),
                List.of(),
                Optional.of(fix),
                fix instanceof Scoring other && inForce != Scoring.UNKNOWN
                        ? Optional.of(ScoringExample.telling(inForce, other, game.rules(), captions))
                        : Optional.empty(),
                names.fixes().action(fix));
    }
}
