package mastermind.presenter.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import mastermind.game.Game;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Reviews;
import mastermind.presenter.state.Tone;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.solver.lies.SlipRanking;
import mastermind.strategy.Grade;
import mastermind.wording.Names;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;

/** Draws up the board's state from the session and the findings. */
final class BoardStateBuilder {
    /** All that the board depends on. A peg in the entry row, or a count that arrives, changes none of it, and so redraws no row. */
    record Facts(
            Game game,
            boolean takesPegs,
            Set<RowIndex> flagged,
            Optional<SlipRanking> ranking,
            Map<Integer, Grade> grades,
            Optional<Code> oneThatFits) {
        static Facts of(SessionState now, Findings findings) {
            Findings seen = now.showsEverything() ? findings : Findings.NOTHING;
            // An evasive maker has no secret, so any code that fits stands in for it.
            return new Facts(
                    now.game(),
                    now.entry().purpose().takesPegs,
                    now.saved().notes().flagged(),
                    seen.ranking().filter(found -> found.leadingFix().isEmpty()),
                    seen.hindsight().grades(),
                    seen.smallest()
                            .filter(code ->
                                    !now.game().maker().isPerson() && now.game().isOver()));
        }
    }

    private final Facts facts;
    private final Game game;

    private final Palette palette;

    private final Optional<Code> secret;
    private final boolean over;

    /** With the scoring by which the secret was scored, once that is known. */
    private final Rules scored;

    private final boolean marksWrongRows;

    /** A long game has few different feedbacks, and putting one in words is slow. */
    private final Map<Feedback, List<String>> meanings = new HashMap<>();

    BoardStateBuilder(Facts facts) {
        this.facts = facts;
        game = facts.game();
        palette = Palette.of(game);

        secret = game.knownSecret().filter(code -> !game.asksForTheLie());
        over = game.isOver();
        scored = secret.map(code -> game.against(code).rules()).orElse(game.rules());
        marksWrongRows = game.provedScoring().isEmpty();
    }

    BoardState board() {
        List<RowState> rows = new ArrayList<>();
        List<RowIndex> clueRows = game.clueRows();
        while (rows.size() < game.rows().size()) {
            RowIndex row = new RowIndex(rows.size());
            rows.add(played(row, clueRows.indexOf(row)));
        }
        game.unscored().ifPresent(guess -> rows.add(RowState.plain(game.nextRow(), palette, guess, Optional.empty())));
        if (game.isPuzzle() && game.isWon()) {
            rows.add(answer());
        }
        List<Face> hidden = Collections.nCopies(game.rules().pegs(), Face.HIDDEN);
        Optional<Code> shown = secret.or(facts::oneThatFits);
        String caption = Words.text(secret.isEmpty() && shown.isPresent() ? "board.oneThatFits" : "board.secret");
        boolean won = game.playerGuesses() && game.isWon();
        return new BoardState(
                palette,
                game.rules().feedback(),
                List.copyOf(rows),
                game.isPuzzle()
                        ? OptionalInt.of(game.rows().size() + 1)
                        : game.rules().tries().stream()
                                .map(tries -> Math.max(tries, rows.size()))
                                .findAny(),
                shown.map(palette::of).orElse(hidden),
                caption,
                won);
    }

    /** A puzzle's answer stays where it was entered, though it is no clue. */
    private RowState answer() {
        RowState plain = RowState.plain(
                game.nextRow(),
                palette,
                secret.orElseThrow(),
                Optional.of(game.rules().told(game.rules().win())));
        return new RowState(
                plain.row(),
                plain.pegs(),
                plain.feedback(),
                plain.meaning(),
                Set.of(RowState.Mark.WINNING),
                Optional.empty(),
                "",
                List.of());
    }

    /** {@code clue} is -1 for a row that is set aside. */
    private RowState played(RowIndex row, int clue) {
        Clue said = game.row(row).clue();
        Optional<Feedback> truth = secret.filter(code -> marksWrongRows && !scored.fits(said, code))
                .map(code -> scored.due(said, code));
        Set<RowState.Mark> marks = EnumSet.noneOf(RowState.Mark.class);
        List<RowState.Tag> tags = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        if (clue < 0) {
            marks.add(RowState.Mark.SET_ASIDE);
            tags.add(new RowState.Tag(Words.text("tag.setAside"), Tone.NEUTRAL));
            notes.add(Words.text("row.setAside"));
        }
        truth.ifPresent(feedback -> {
            boolean slip = game.maker().isPerson();
            marks.add(RowState.Mark.MIS_SCORED);
            tags.add(new RowState.Tag(Words.text(slip ? "tag.misScored" : "tag.lie"), Tone.BAD));
            notes.add(Words.text(
                    slip ? "row.misScored" : "row.lie", palette.words().feedback(feedback)));
        });
        // A known secret shows which rows are wrong, and so clears the others.
        facts.ranking()
                .filter(found -> secret.isEmpty() && found.chanceOf(clue) > 0)
                .map(found -> suspect(found, clue))
                .ifPresent(tag -> {
                    tags.add(tag);
                    notes.add(tag.text() + ".");
                });
        if (facts.flagged().contains(row)) {
            marks.add(RowState.Mark.FLAGGED);
            if (facts.grades().isEmpty()) {
                tags.add(new RowState.Tag(Words.text("tag.flagged"), Tone.WARNING));
            }
            notes.add(Words.text("row.flagged"));
        }
        if (over && clue >= 0 && said.claimsWin() && truth.isEmpty()) {
            marks.add(RowState.Mark.WINNING);
        }
        Reviews.of(game, facts.grades(), clue).ifPresent(review -> {
            tags.add(new RowState.Tag(Words.of("review.tag", review.word()), Reviews.tone(review.word())));
            notes.add(review.title() + ".");
        });

        game.row(row).firstSaid().ifPresent(first -> {
            tags.add(new RowState.Tag(Words.text("tag.corrected"), Tone.NEUTRAL));
            notes.add(Words.text("row.corrected", palette.words().feedback(first)));
        });
        Feedback keys = said.feedback();
        return new RowState(
                row,
                palette.of(said.guess()),
                Optional.of(keys),
                game.rules().isFullTotalWithoutWin(said)
                        ? List.of(palette.words().text("score.total", keys.total()), Words.text("score.notTheCode"))
                        : meanings.computeIfAbsent(keys, palette.words()::meaning),
                Set.copyOf(marks),
                tags.stream().findFirst(),
                String.join(" ", notes),
                actions(row));
    }

    private RowState.Tag suspect(SlipRanking ranking, int clue) {
        double chance = ranking.chanceOf(clue);
        String percent = new SlipWords(ranking, Names.of(game)).chance(chance);
        return new RowState.Tag(
                Words.text("tag.suspect", percent),
                percent,
                ranking.causes().get(0).rows().contains(clue) ? Tone.BAD : Tone.NEUTRAL,
                OptionalDouble.of(chance));
    }

    private List<RowState.Action> actions(RowIndex row) {
        boolean setAside = game.row(row).setAside();
        boolean mayFlag = (game.maker().lies() > 0 || game.maker().allowsAccusing()) && !over;
        boolean byHand = game.maker().isPerson();
        return Arrays.stream(RowState.Action.values())
                .filter(action -> switch (action) {
                    case CORRECT, DELETE -> byHand;
                    case SET_ASIDE -> byHand && !setAside;
                    case RESTORE -> setAside;
                    case REUSE -> facts.takesPegs();
                    case FLAG -> mayFlag && !facts.flagged().contains(row);
                    case UNFLAG -> mayFlag && facts.flagged().contains(row);
                    case WHY -> secret.isPresent();
                    case NAME_AS_LIE ->
                        game.asksForTheLie() && !game.row(row).clue().claimsWin();
                    case RETRY ->
                        over && !game.isPuzzle() && game.origin().match().isEmpty();
                })
                .toList();
    }
}
