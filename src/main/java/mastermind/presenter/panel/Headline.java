package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Tone;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Ladder;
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
        Optional<Match> match = Match.after(game);
        if (match.isPresent()) {
            return new MatchHeadline(match.get(), game).headline();
        }
        if (game.isPuzzle() || game.origin().lesson().isPresent()) {
            return puzzle(now.saved());
        }
        if (now.entry().purpose() == Entry.Purpose.SECRET && game.turn() != Turn.FRIEND_HIDES) {
            return neutral(Words.text("verdict.enterSecret"), Words.text("verdict.enterSecretDetail"));
        }
        if (game.isOver() && !(game.isOpenToRepair() && findings.provesCheating())) {
            return new EndingHeadline(now, findings).headline();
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
                    .map(verdict -> verdict(verdict, now, findings))
                    .orElse(neutral(Words.text("verdict.checking"), Words.text("verdict.checkingDetail")));
        }
        if (game.opponent().orElse(null) instanceof Maker maker
                && (game.turn() == Turn.PLAYER_GUESSES || game.turn() == Turn.COMPUTER_SCORES)) {
            return againstMaker(maker, now, findings);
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

    private static Headline againstMaker(Maker maker, SessionState now, Findings findings) {
        Game game = now.game();
        Headline usual = guessing(game, maker);
        return findings.smallest()
                .filter(code -> now.showsEverything())
                .map(code -> new Headline(
                        usual.tone(),
                        usual.title(),
                        maker == Maker.LIAR
                                ? Words.text(
                                        "verdict.mayBeLie", Names.onScreen(game).code(code))
                                : Words.sentences(count(game, findings) + ".", smallest(code, now, findings))))
                .orElse(usual);
    }

    private static Headline puzzle(SavedGame saved) {
        Game game = saved.game();
        if (game.isWon()) {
            return new Headline(
                    Tone.GOOD,
                    Words.text("puzzle.solved"),
                    game.origin()
                            .lesson()
                            .map(lesson ->
                                    Words.text(lesson.next().isPresent() ? "lesson.solved" : "lesson.lastSolved"))
                            .orElse(Words.text("puzzle.how", saved.wrongAnswers() + 1, saved.aided() ? 1 : 0)));
        }
        if (game.isOver()) {
            return neutral(
                    Words.of("ending", game.ending().orElseThrow()),
                    Words.text(game.isPuzzle() ? "puzzle.gaveUp" : "lesson.lost"));
        }
        return neutral(
                game.turn() == Turn.COMPUTER_COMPOSES
                        ? Words.of("turn.title", game.turn())
                        : ProgressWords.puzzleName(game),
                task(saved));
    }

    private static String task(SavedGame saved) {
        Game game = saved.game();
        if (!game.isPuzzle()) {
            return Words.text("verdict.triesLeft", game.position().triesLeft().orElseThrow());
        }
        if (game.maker().lies() > 0) {
            return Palette.of(game).words().text("verdict.findTheWrongRow");
        }
        return game.maker().grading().isEmpty() || game.turn() != Turn.PLAYER_ANSWERS
                ? Palette.of(game).words().textOf("turn.detail", game.turn())
                : Words.text("verdict.ratedPuzzle", saved.aided() || saved.wrongAnswers() > 0 ? 1 : 0);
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
        String tries = game.position().triesLeft().stream()
                .mapToObj(left -> Words.text("verdict.triesLeft", left))
                .findAny()
                .orElse("");
        return new Headline(
                Tone.BAD,
                title,
                game.playerGuesses()
                        ? Words.sentences(
                                Words.text(game.known().isEmpty() ? "verdict.causes" : "verdict.causesWithFacts"),
                                tries.isEmpty() ? fewest : tries)
                        : Words.sentences(
                                fewest,
                                game.isOver()
                                        ? tries
                                        : Words.text(
                                                findings.isStuck()
                                                        ? "verdict.correctFirst"
                                                        : fewest.isEmpty()
                                                                ? "verdict.playingOnAnyway"
                                                                : "verdict.playingOn")));
    }

    static String misScored(Game game, Code secret) {
        List<Integer> wrong = List.copyOf(game.position().wrongRows(secret).keySet());
        Names names = Names.of(game);
        return Words.sentences(
                Words.text("verdict.misScoredDetail", wrong.size(), Words.capitalised(names.rows(wrong))),
                game.position()
                        .otherScoringFor(secret)
                        .map(other -> Words.text("explain.orRule", names.fixes().habit(other)))
                        .orElse(""));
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

    private static Headline verdict(Verdict verdict, SessionState now, Findings findings) {
        Supplier<Headline> undecided =
                () -> neutral(Words.text("verdict.undecided"), Words.text("verdict.undecidedDetail"));
        String count = count(now.game(), findings);
        String title = now.game().position().triesLeft().stream()
                .mapToObj(tries -> Words.text("verdict.withTries", count, tries))
                .findAny()
                .orElse(count);
        return verdict.match(
                code -> new Headline(Tone.GOOD, title, smallest(code, now, findings)), undecided, undecided);
    }

    private static String count(Game game, Findings findings) {
        return findings.countAfter(game.clueRows().size())
                .map(CountWords::heading)
                .orElse(Words.text("verdict.consistent"));
    }

    /** A code that the card of advice shows is not drawn twice. */
    private static String smallest(Code code, SessionState now, Findings findings) {
        boolean sole = findings.countAfter(now.game().clueRows().size()).equals(Optional.of(Count.exactly(1)));
        boolean advised = now.ladder().rung() == Ladder.Rung.CLOSED
                && now.game()
                        .maker()
                        .secret()
                        .filter(secret -> now.game().maker().isPerson())
                        .isEmpty()
                && findings.suggestion()
                        .map(found -> found.guess().equals(code))
                        .orElse(sole);
        if (advised) {
            return sole ? "" : Words.text("verdict.smallestAdvised");
        }
        return Words.text(
                sole ? "verdict.theCode" : "verdict.smallest",
                Names.onScreen(now.game()).code(code));
    }

    private static Headline neutral(String title, String detail) {
        return new Headline(Tone.NEUTRAL, title, detail);
    }
}
