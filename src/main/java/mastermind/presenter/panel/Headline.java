package mastermind.presenter.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Turn;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Tone;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.Verdict;
import mastermind.solver.count.Count;
import mastermind.solver.lies.SlipRanking;
import mastermind.wording.CountWords;
import mastermind.wording.Names;
import mastermind.wording.ProgressWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** How the game stands, in a title and a line. It says "cheating" only with proof, and only to a player who may know. */
record Headline(Tone tone, String title, String detail) {
    static Headline of(SessionState now, Findings findings) {
        Game game = now.game();
        if (game.isPuzzle()) {
            return puzzle(game, now.saved().aided());
        }
        if (game.isOver()) {
            return ending(game, game.ending().orElseThrow(), findings);
        }
        if (now.entry().purpose() == Entry.Purpose.SECRET && game.turn() != Turn.FRIEND_HIDES) {
            return neutral(Words.text("verdict.enterSecret"), Words.text("verdict.enterSecretDetail"));
        }
        if (game.provedScoring().isPresent()) {
            return new Headline(
                    Tone.WARNING, Words.text("verdict.otherScoring"), Words.text("verdict.otherScoringDetail"));
        }
        if (game.hasMisScoredClue()) {
            return new Headline(
                    Tone.BAD,
                    Words.text("verdict.misScored"),
                    misScored(game, game.knownSecret().orElseThrow()));
        }
        if (now.showsCheating(findings) && game.turn() != Turn.COMPUTER_JUDGES) {
            return contradiction(game, findings);
        }
        List<RowIndex> mended = game.knownSecret().map(game::slipsAgainst).orElse(List.of());
        if (game.turn() == Turn.PLAYER_COPIES && !mended.isEmpty()) {
            return new Headline(
                    Tone.WARNING,
                    Words.text("verdict.mended"),
                    Words.text("verdict.mendedDetail", mended.size(), Names.boardRows(mended)));
        }
        if (game.turn() == Turn.PLAYER_COPIES && !game.rows().isEmpty()) {
            return findings.verdict()
                    .map(verdict -> verdict(verdict, Names.onScreen(game)))
                    .orElse(neutral(Words.text("verdict.checking"), Words.text("verdict.checkingDetail")));
        }
        if (game.opponent().orElse(null) instanceof Maker maker
                && (game.turn() == Turn.PLAYER_GUESSES || game.turn() == Turn.COMPUTER_SCORES)) {
            Headline usual = guessing(game, maker);
            return findings.smallest()
                    .filter(code -> now.showsEverything())
                    .map(code -> new Headline(
                            usual.tone(),
                            usual.title(),
                            Words.text(
                                    maker == Maker.LIAR ? "verdict.mayBeLie" : "verdict.fitsSoFar",
                                    Names.onScreen(game).code(code))))
                    .orElse(usual);
        }
        return new Headline(
                game.turn() == Turn.LAST_CALL ? Tone.WARNING : Tone.NEUTRAL,
                Words.of("turn.title", game.turn()),
                game.rules().hasMarks() && (game.turn() == Turn.PLAYER_COPIES || game.turn() == Turn.PLAYER_SCORES)
                        ? Palette.of(game)
                                .words()
                                .text(game.playerGuesses() ? "verdict.enterMarks" : "verdict.giveMarks")
                        : Palette.of(game).words().textOf("turn.detail", game.turn()));
    }

    private static Headline puzzle(Game game, boolean aided) {
        if (game.isWon()) {
            return new Headline(
                    Tone.GOOD,
                    Words.text("puzzle.solved"),
                    game.origin()
                            .lesson()
                            .map(lesson ->
                                    Words.text(lesson.next().isPresent() ? "lesson.solved" : "lesson.lastSolved"))
                            .orElse(Words.text(aided ? "puzzle.withHints" : "puzzle.withoutHints")));
        }
        if (game.isOver()) {
            return neutral(Words.of("ending", Ending.GAVE_UP), Words.text("puzzle.gaveUp"));
        }
        return neutral(
                game.turn() == Turn.COMPUTER_COMPOSES
                        ? Words.of("turn.title", game.turn())
                        : ProgressWords.puzzleName(game),
                Palette.of(game).words().textOf("turn.detail", game.turn()));
    }

    private static Headline contradiction(Game game, Findings findings) {
        if (game.maker().lies() > 0) {
            return new Headline(Tone.WARNING, Words.text("verdict.lieShown"), Words.text("verdict.lieShownDetail"));
        }
        if (game.maker().allowsAccusing()) {
            return new Headline(Tone.BAD, Words.text("verdict.cheating"), Words.text("verdict.callWins"));
        }
        Optional<SlipRanking> ranking = findings.ranking();
        // Where another rule is likelier, the number of slips that it would take only misleads.
        String fewest = ranking.filter(found -> found.leadingFix().isEmpty())
                .map(found -> new SlipWords(found, Names.of(game)).fewest())
                .orElse("");
        boolean usual = game.rules().scoring() == Scoring.STANDARD
                && ranking.stream()
                        .flatMap(found -> found.ruleFixes().stream())
                        .anyMatch(fix -> fix.fix() instanceof Scoring);
        String title = Words.text(usual ? "verdict.notTheUsualScoring" : "verdict.noCodeFits");
        return new Headline(
                Tone.BAD,
                title,
                game.playerGuesses()
                        ? Words.sentences(
                                Words.text(game.known().isEmpty() ? "verdict.causes" : "verdict.causesWithFacts"),
                                fewest)
                        : Words.sentences(
                                fewest,
                                Words.text(
                                        findings.isStuck()
                                                ? "verdict.correctFirst"
                                                : fewest.isEmpty() ? "verdict.playingOnAnyway" : "verdict.playingOn")));
    }

    private static String misScored(Game game, Code secret) {
        List<Integer> wrong = List.copyOf(game.position().wrongRows(secret).keySet());
        return Words.text(
                "verdict.misScoredDetail",
                wrong.size(),
                Words.capitalised(Names.of(game).rows(wrong)));
    }

    private static Headline guessing(Game game, Maker maker) {
        int row = game.rows().size() + 1;
        int limit = game.rules().tries().orElseThrow();
        if (row == 1) {
            return neutral(
                    game.origin().daily().map(ProgressWords::name).orElse(Words.of("turn.title", Turn.PLAYER_GUESSES)),
                    Palette.of(game).words().textOf("maker.opening", maker, limit));
        }
        return row == limit
                ? new Headline(Tone.WARNING, Words.text("verdict.lastRow"), Words.text("verdict.lastRowDetail"))
                : neutral(
                        Words.text("verdict.row", row, limit),
                        maker == Maker.LIAR
                                ? Palette.of(game).words().text("verdict.oneIsALie")
                                : Palette.of(game).words().textOf("turn.detail", Turn.PLAYER_GUESSES));
    }

    private static Headline verdict(Verdict verdict, Names names) {
        Supplier<Headline> undecided =
                () -> neutral(Words.text("verdict.undecided"), Words.text("verdict.undecidedDetail"));
        return verdict.match(
                smallest -> new Headline(
                        Tone.GOOD,
                        Words.text("verdict.consistent"),
                        Words.text("verdict.smallest", names.code(smallest))),
                undecided,
                undecided);
    }

    private static Headline ending(Game game, Ending ending, Findings findings) {
        String title = !game.playerGuesses()
                ? Words.text("verdict.computerSolved", game.rows().size())
                : Words.of("ending", ending, game.rows().size());
        if (game.asksForTheLie()) {
            return new Headline(Tone.GOOD, title, Words.text("verdict.whichLie"));
        }
        if (game.hasMisScoredClue()) {
            return new Headline(
                    Tone.GOOD,
                    title,
                    game.provedScoring().isPresent()
                            ? Words.text("verdict.otherScoringDetail")
                            : misScored(game, game.knownSecret().orElseThrow()));
        }
        List<String> detail = new ArrayList<>();
        game.knownSecret()
                .filter(secret -> game.maker().allowsAccusing() || game.maker().lies() > 0)
                .ifPresent(secret -> {
                    SortedMap<Integer, Feedback> lies = game.against(secret).wrongRows(secret);
                    detail.add(
                            lies.isEmpty()
                                    ? Words.text("verdict.noLie")
                                    : Words.text("verdict.lie", lies.firstKey() + 1));
                });
        game.maker()
                .dealtScoring(game.rules())
                .filter(dealt -> dealt != game.rules().scoring())
                .ifPresent(dealt -> detail.add(Words.text(
                        "verdict.dealtScoring", Names.of(game).fixes().habit(dealt))));
        if (ending == Ending.ACCUSED_WRONGLY) {
            detail.add(Words.text("verdict.noProof"));
        }
        if (game.rows().isEmpty()) {
            detail.add(Words.text("verdict.secretShown"));
        } else if (game.playerGuesses()) {
            findings.hindsight()
                    .computerGuesses()
                    .ifPresent(guesses -> detail.add(Words.text(
                            findings.provesCheating() ? "review.computerIfHonest" : "review.computer", guesses)));
            detail.add(
                    game.knownSecret().stream().allMatch(game.position()::allows)
                            ? whenKnown(game, ending, findings)
                            : "");
        }
        return new Headline(
                ending.isWin() ? Tone.GOOD : Tone.NEUTRAL, title, Words.sentences(detail.toArray(String[]::new)));
    }

    /** When there was enough to know the secret. Empty until the codes are counted. */
    private static String whenKnown(Game game, Ending ending, Findings findings) {
        int before = game.clueRows().size() - (ending == Ending.SOLVED ? 1 : 0);
        if (before == 0
                || IntStream.rangeClosed(0, before)
                        .anyMatch(rows -> findings.countAfter(rows).isEmpty())) {
            return "";
        }
        return IntStream.rangeClosed(1, before)
                .filter(rows -> findings.countAfter(rows).equals(Optional.of(Count.exactly(1))))
                .mapToObj(rows -> Words.text(
                        rows == before && ending == Ending.SOLVED ? "review.knownAndPlayed" : "review.knownAfter",
                        Names.of(game).number(rows - 1)))
                .findFirst()
                .orElse(Words.text(
                        ending == Ending.SOLVED ? "review.foundEarly" : "review.stillOpen",
                        CountWords.brief(findings.countAfter(before).orElseThrow())));
    }

    private static Headline neutral(String title, String detail) {
        return new Headline(Tone.NEUTRAL, title, detail);
    }
}
