package mastermind.window.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import mastermind.analysis.Hindsight;
import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.count.Count;
import mastermind.solver.lies.CauseRanking;
import mastermind.strategy.Grade;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Tone;
import mastermind.wording.CauseWords;
import mastermind.wording.CountWords;
import mastermind.wording.Language;
import mastermind.wording.Names;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** This class draws up the rows of the board from the game and the findings. */
final class BoardStateBuilder {
    /** This is all that the rows depend on. A peg in the entry row changes none of it, and so redraws no row. */
    record Facts(
            Game game,
            Set<RowIndex> flagged,
            Optional<CauseRanking> ranking,
            Optional<Integer> changedAt,
            Hindsight hindsight,
            Optional<Code> oneThatFits,
            Language language) {
        static Facts of(SessionState now, Findings findings) {
            // An evasive maker has no secret, so any code that fits stands in for it.
            return new Facts(
                    now.game(),
                    now.saved().notes().flagged(),
                    findings.ranking()
                            .filter(found -> now.showsSolver(findings) && found.isLedBy(CauseRanking.Kind.SLIP)),
                    findings.diagnosis()
                            .flatMap(found -> found.ranking().leadingChange())
                            .map(change -> change.where().row()),
                    findings.hindsight(),
                    findings.smallest()
                            .filter(code ->
                                    now.game().maker().dodges() && now.game().isOver()),
                    Language.inUse());
        }
    }

    private final Facts facts;
    private final Game game;
    private final Palette palette;
    private final Vocabulary words;
    private final Optional<Code> secret;
    private final boolean over;
    private final Optional<Integer> bestMove;

    /**
     * These are the rules with the scoring that the maker used, once the secret is known. It is empty if no row is to
     * be marked as wrong.
     */
    private final Optional<Rules> scored;

    /** A long game has few different scores, and putting one in words is slow. */
    private final Map<Feedback, List<String>> meanings = new HashMap<>();

    BoardStateBuilder(Facts facts) {
        this.facts = facts;
        game = facts.game();
        palette = Palette.of(game);
        words = Vocabulary.of(game);
        secret = game.knownSecret().filter(code -> !game.asksForTheLie());
        over = game.isOver();
        bestMove = facts.hindsight().bestMove();
        scored = secret.filter(code ->
                        game.provedScoring().isEmpty() && facts.changedAt().isEmpty())
                .map(code -> game.against(code).rules());
    }

    BoardState board() {
        List<RowState> rows = new ArrayList<>();
        List<RowIndex> clueRows = game.clueRows();
        while (rows.size() < game.rows().size()) {
            RowIndex row = new RowIndex(rows.size());
            rows.add(played(row, clueRows.indexOf(row)));
        }
        game.unscored().ifPresent(guess -> rows.add(next(guess, Optional.empty(), Set.of())));
        // A puzzle's answer stays where it was entered, though it is no clue.
        if (game.isPuzzle() && game.isWon()) {
            rows.add(next(
                    secret.orElseThrow(),
                    Optional.of(game.rules().told(game.rules().win())),
                    Set.of(RowState.Mark.WINNING)));
        }
        OptionalInt limit = game.isPuzzle()
                ? OptionalInt.of(game.rows().size() + 1)
                : game.rules().tries().stream()
                        .map(tries -> Math.max(tries, rows.size()))
                        .findAny();
        return new BoardState(
                palette,
                game.rules().hasMarks(),
                List.copyOf(rows),
                limit,
                secret.or(facts::oneThatFits)
                        // The player may see a secret that the computer is guessing.
                        .or(() -> game.maker().secret().filter(own -> !game.playerGuesses()))
                        .map(palette::of)
                        .orElse(Collections.nCopies(game.rules().pegs(), Face.HIDDEN)),
                Words.text(secret.isEmpty() && facts.oneThatFits().isPresent() ? "board.oneThatFits" : "board.secret"),
                game.playerGuesses() && game.isWon());
    }

    private RowState next(Code guess, Optional<Feedback> feedback, Set<RowState.Mark> marks) {
        return new RowState(
                game.nextRow(),
                palette.of(guess),
                feedback,
                feedback.map(words::meaning).orElse(List.of()),
                marks,
                Optional.empty(),
                "");
    }

    /**
     * Returns a played row, whose {@code clue} is -1 if it is set aside. Where several tags apply, the first is shown.
     */
    private RowState played(RowIndex row, int clue) {
        Clue said = game.row(row).clue();
        Optional<Feedback> truth = scored.filter(rules -> !rules.fits(said, secret.orElseThrow()))
                .map(rules -> rules.due(said, secret.orElseThrow()));
        Set<RowState.Mark> marks = EnumSet.noneOf(RowState.Mark.class);
        List<RowState.Tag> tags = new ArrayList<>();
        if (clue < 0) {
            marks.add(RowState.Mark.SET_ASIDE);
            tags.add(new RowState.Tag(Words.text("tag.setAside"), Tone.NEUTRAL));
        }
        if (facts.changedAt().equals(Optional.of(clue))) {
            marks.add(RowState.Mark.AFTER_A_CHANGE);
            tags.add(new RowState.Tag(Words.text("tag.changedHere"), "?", Tone.BAD, OptionalDouble.empty()));
        }
        if (truth.isPresent()) {
            marks.add(RowState.Mark.MIS_SCORED);
            tags.add(new RowState.Tag(Words.text(game.maker().isPerson() ? "tag.misScored" : "tag.lie"), Tone.BAD));
        } else if (over && clue >= 0 && said.claimsWin()) {
            marks.add(RowState.Mark.WINNING);
        }
        // A known secret shows which rows are wrong, and so clears the others.
        facts.ranking()
                .filter(found -> secret.isEmpty() && found.chanceOf(clue) >= CauseWords.LEAST_SHOWN)
                .ifPresent(found -> tags.add(suspect(found, clue)));
        Optional.ofNullable(facts.hindsight().grades().get(clue))
                .ifPresent(grade -> tags.add(reviewed(grade, bestMove.equals(Optional.of(clue)))));
        if (facts.flagged().contains(row)) {
            marks.add(RowState.Mark.FLAGGED);
            tags.add(new RowState.Tag(Words.text("tag.flagged"), Tone.WARNING));
        }
        if (said.isChecked() || game.row(row).firstSaid().isPresent()) {
            String score = Words.items(words.meaning(said.asFirstScored().feedback()));
            tags.add(new RowState.Tag(
                    Words.text(
                            said.isRescored() ? "tag.rescored" : said.isChecked() ? "tag.checked" : "tag.corrected",
                            score),
                    "✓",
                    Tone.NEUTRAL,
                    OptionalDouble.empty()));
        }
        List<String> meaning = game.rules().isFullTotalWithoutWin(said)
                ? List.of(words.feedback(said.feedback()), Words.text("score.notTheCode"))
                : meanings.computeIfAbsent(said.feedback(), words::meaning).stream()
                        .limit(said.claimsWin() ? 1 : 2)
                        .toList();
        String note = Words.sentences(
                tags.stream().map(RowState.Tag::text).collect(Collectors.joining("\n")),
                truth.map(due -> Words.text("row.lie", words.feedback(due))).orElse(""));
        return new RowState(
                row,
                palette.of(said.guess()),
                Optional.of(said.feedback()),
                meaning,
                Set.copyOf(marks),
                tags.stream().findFirst(),
                note);
    }

    private RowState.Tag suspect(CauseRanking ranking, int clue) {
        double chance = ranking.chanceOf(clue);
        String percent = new CauseWords(ranking, Names.of(game)).chance(chance);
        return new RowState.Tag(
                Words.text("tag.suspect", percent),
                percent,
                ranking.slips().get(0).rows().contains(clue) ? Tone.BAD : Tone.NEUTRAL,
                OptionalDouble.of(chance));
    }

    /**
     * In a review a row says how many codes it left. Only a win, a row that exposed a lie, the best move and a weak
     * guess have a label.
     */
    private static RowState.Tag reviewed(Grade grade, boolean best) {
        if (grade.clue().claimsWin() || grade.exposed()) {
            return new RowState.Tag(Words.text(grade.clue().claimsWin() ? "tag.solved" : "tag.exposed"), Tone.GOOD);
        }
        Count left = grade.next().orElseThrow().codes();
        boolean weak = grade.rating().isWeak();
        return new RowState.Tag(
                Words.text(best ? "tag.best" : weak ? "tag.weak" : "tag.left", CountWords.brief(left), left.value()),
                CountWords.brief(left),
                best ? Tone.GOOD : weak ? Tone.WARNING : Tone.NEUTRAL,
                OptionalDouble.empty());
    }
}
