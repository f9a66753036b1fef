package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.KnownFacts;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This record holds one game. A move returns a new game, and the turn is derived from the state.
 *
 * @param guesser the strength of the computer, if it makes the guesses instead of the player
 * @param unscored a guess that is waiting for its feedback
 * @param declared an ending that the rows alone do not show, such as giving up
 */
public record Game(
        Rules rules,
        PegSet pegSet,
        CodeMaker maker,
        Optional<Strength> guesser,
        Origin origin,
        KnownFacts known,
        List<Row> rows,
        Optional<Code> unscored,
        Optional<Ending> declared) {
    public Game {
        rows = List.copyOf(rows);
        rows.forEach(row -> rules.require(row.clue().guess()));
        unscored.ifPresent(rules::require);
        if (!maker.secret().stream().allMatch(rules::allowsSecret)
                || !known.isOn(rules)
                || rules.isTooLargeForItsScoring()) {
            throw new IllegalArgumentException(maker + " and " + known + " cannot be played on " + rules);
        }
        if (pegSet.size() != rules.colours() || rows.size() > Position.MAX_ROWS) {
            throw new IllegalArgumentException(pegSet.size() + " symbols and " + rows.size() + " rows on " + rules);
        }
    }

    public static Game start(Rules rules, PegSet pegSet, CodeMaker maker, Origin origin) {
        return new Game(
                rules,
                pegSet,
                maker,
                Optional.empty(),
                origin,
                KnownFacts.NONE,
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** Starts a game that a person scores, and that the statistics do not count. */
    public static Game start(Rules rules, PegSet pegSet) {
        return start(rules, pegSet, PersonMaker.UNKNOWN_SECRET, Origin.uncounted());
    }

    public static Game copiedFrom(Position position, PegSet pegSet) {
        return start(position.rules(), pegSet)
                .withKnown(position.known())
                .withRows(position.rows().stream().map(Row::new).toList());
    }

    /** Returns a puzzle that gives this game's rows to be solved. */
    public Game asPuzzle(PuzzleSetter setter, Origin from) {
        return start(rules.board(), pegSet, setter, from).withRows(rows);
    }

    public Game from(Origin changed) {
        return new Game(rules, pegSet, maker, guesser, changed, known, rows, unscored, declared);
    }

    public Mode mode() {
        if (maker.isPerson()) {
            return playerGuesses() ? Mode.ASSIST : Mode.MAKE;
        }
        return isPuzzle() ? Mode.PUZZLE : Mode.BREAK;
    }

    public boolean isPuzzle() {
        return maker instanceof PuzzleSetter;
    }

    public boolean playerGuesses() {
        return guesser.isEmpty();
    }

    public Optional<Opponent> opponent() {
        return maker.opponent().or(() -> guesser);
    }

    /** Returns whether the player has entered their own secret, so that the computer can check or give scores. */
    public boolean canScoreItself() {
        return !playerGuesses() && maker.secret().isPresent();
    }

    public boolean isWon() {
        return ending().filter(Ending::isWin).isPresent();
    }

    /** Returns what the code-breaker knows. A row that is set aside is not a clue, but it has used up a try. */
    public Position position() {
        List<Clue> clues =
                rows.stream().filter(row -> !row.setAside()).map(Row::clue).toList();
        int aside = rows.size() - clues.size();
        return new Position(
                aside == 0
                        ? rules
                        : rules.withTries(rules.tries().stream()
                                .map(tries -> Math.max(1, tries - aside))
                                .findAny()),
                known,
                clues,
                0);
    }

    /** Returns the position under the scoring that the maker uses, or else the one that best fits this secret. */
    public Position against(Code secret) {
        return maker.dealtScoring(rules)
                .map(dealt -> position().under(rules.withScoring(dealt)))
                .orElseGet(() -> position().scoredFor(secret));
    }

    /**
     * Returns the position with the scores that the maker gave. A score that the player has only corrected is put back.
     */
    public Position asScored() {
        return position()
                .withRows(rows.stream()
                        .filter(row -> !row.setAside())
                        .map(Row::asScored)
                        .toList());
    }

    /** Returns, for each clue of the position, its row on the board. */
    public List<RowIndex> clueRows() {
        return RowHistory.of(this).clueRows();
    }

    public Row row(RowIndex row) {
        return rows.get(row.value());
    }

    public RowIndex nextRow() {
        return new RowIndex(rows.size());
    }

    public Turn turn() {
        if (declared.equals(Optional.of(Ending.ACCUSED))) {
            return Turn.COMPUTER_JUDGES;
        }
        if (ending().isPresent()) {
            return Turn.OVER;
        }
        if (isOutOfRows()) {
            return Turn.LAST_CALL;
        }
        Turn makers = maker.turn(unscored.isPresent());
        return unscored.isEmpty() && !playerGuesses() && makers != Turn.FRIEND_HIDES ? Turn.COMPUTER_GUESSES : makers;
    }

    public Optional<Ending> ending() {
        if (declared.isPresent()) {
            return declared.filter(ending -> ending != Ending.ACCUSED);
        }
        if (winningGuess().isPresent()) {
            return Optional.of(Ending.SOLVED);
        }
        return isOutOfRows() && !maker.allowsAccusing() ? Optional.of(Ending.OUT_OF_ROWS) : Optional.empty();
    }

    public boolean isOver() {
        return ending().isPresent();
    }

    /** Returns whether the game is over and the player has yet to say in which row the maker lied. */
    public boolean asksForTheLie() {
        return maker.lies() > 0
                && declared.isEmpty()
                && isOver()
                && maker.secret().filter(this::showsWrongRows).isPresent();
    }

    public boolean showsWrongRows(Code secret) {
        return !against(secret).wrongRows(secret).isEmpty();
    }

    /** Returns whether a person scores and no secret is known yet, so that a wrong row must still be sought. */
    public boolean isOpenToRepair() {
        return maker.isPerson() && knownSecret().isEmpty();
    }

    /** Returns whether this is a finished game of Assist in which the secret bears out every score. */
    public boolean isFairAssistGame() {
        return mode() == Mode.ASSIST
                && isOver()
                && knownSecret()
                        .filter(secret -> slipsAgainst(secret).isEmpty())
                        .isPresent();
    }

    public boolean isFull() {
        return rows.size() == Position.MAX_ROWS;
    }

    /** Returns the secret, if the player may see it. */
    public Optional<Code> knownSecret() {
        return maker.secret()
                .filter(secret -> maker.isPerson() || (isOver() && !asksForTheLie()))
                .or(this::winningGuess);
    }

    public Game guess(Code guess) {
        return withMoves(rows, Optional.of(guess), declared).answered();
    }

    public Game score(Feedback feedback) {
        return with(new Clue(unscored.orElseThrow(), feedback));
    }

    public Game with(Clue clue) {
        return edited(all -> all.add(new Row(clue)));
    }

    public Game corrected(RowIndex row, Clue clue) {
        return edited(all -> all.set(row.value(), row(row).correctedTo(clue, rows.size())));
    }

    /** Returns the game after the maker has scored this row again, with the same score or another. */
    public Game checked(RowIndex row, Feedback again) {
        return edited(all -> all.set(
                row.value(),
                row(row).correctedTo(new Clue(row(row).clue().guess(), again), rows.size())
                        .checked()));
    }

    public Game without(RowIndex row) {
        return withRows(RowHistory.of(this).keeping(at -> at != row.value()));
    }

    public Game withSetAside(RowIndex row, boolean setAside) {
        return edited(all -> all.set(row.value(), row(row).withSetAside(setAside, rows.size())));
    }

    /** Returns the game as it was before this row was played. */
    public Game before(RowIndex row) {
        return withRows(RowHistory.of(this).keeping(at -> at < row.value()));
    }

    public Game fixed(RuleFix fix) {
        List<Row> fixed = rows.stream().map(row -> row.fixed(fix)).toList();
        Rules changed = fix.applyTo(rules);
        return withRules(changed, Alphabets.widened(pegSet, changed.colours()))
                .withKnown(fix.applyTo(known))
                .withRows(fixed);
    }

    /** Returns whether a person has shown a secret, or called a win, that some clue does not fit. */
    public boolean hasMisScoredClue() {
        return maker.isPerson() && knownSecret().filter(this::showsWrongRows).isPresent();
    }

    /** Returns the other scoring that a person has used, if it explains every row and several rows need it. */
    public Optional<Scoring> provedScoring() {
        return knownSecret()
                .filter(secret ->
                        maker.isPerson() && position().wrongRows(secret).size() > 1)
                .flatMap(position()::otherScoringFor);
    }

    /** Returns the rows that this secret shows to be scored wrongly, now or before they were corrected. */
    public List<RowIndex> slipsAgainst(Code secret) {
        return RowHistory.of(this).slipsAgainst(against(secret).rules(), secret);
    }

    /** Returns the game with each row scored against the entered secret. Rows after the winning one are dropped. */
    public Game rescored() {
        Code secret = maker.secret().orElseThrow();
        List<Row> mended = RowHistory.of(this).rescored(against(secret).rules(), secret);
        return mended.equals(rows) ? this : withRows(mended);
    }

    public Game withMaker(CodeMaker changed) {
        return new Game(rules, pegSet, changed, guesser, origin, known, rows, unscored, declared).answered();
    }

    public Game withKnown(KnownFacts changed) {
        return new Game(rules, pegSet, maker, guesser, origin, changed, rows, unscored, declared);
    }

    public Game withGuesser(Strength strength) {
        return new Game(rules, pegSet, maker, Optional.of(strength), origin, known, rows, unscored, declared);
    }

    public Game declare(Ending ending) {
        return withMoves(rows, Optional.empty(), Optional.of(ending));
    }

    /** Ends the game with the player's answer to the question of {@link #asksForTheLie}. */
    public Game withLieNamed(RowIndex row) {
        boolean named = !against(maker.secret().orElseThrow())
                .fits(row.value(), maker.secret().orElseThrow());
        return declare(Ending.afterTheLieQuestion(isWon(), named));
    }

    /** Returns the guess that is waiting for its feedback, or else the guess of the last row. */
    public Optional<Code> lastGuess() {
        return unscored.or(() -> rows.stream().map(row -> row.clue().guess()).reduce((earlier, later) -> later));
    }

    /** Returns whether the same moves have been played in both games, whatever their pegs look like. */
    public boolean hasMovesOf(Game other) {
        return rows.equals(other.rows) && unscored.equals(other.unscored) && declared.equals(other.declared);
    }

    /** Returns the game with another set of pegs, whose size {@link RowHistory#couldHave} must allow. */
    public Game withPegSet(PegSet changed) {
        return withRules(rules.withColours(changed.size()), changed);
    }

    public Game withRules(Rules changed) {
        return withRules(changed, pegSet);
    }

    private Optional<Code> winningGuess() {
        // This is asked many times at every move, and most games have no row that could have won.
        for (Row row : rows) {
            if (row.clue().claimsWin()
                    || maker.secret().equals(Optional.of(row.clue().guess()))) {
                return WinningGuess.in(position(), maker.secret());
            }
        }
        return Optional.empty();
    }

    private boolean isOutOfRows() {
        return rows.size() >= rules.tries().orElse(Integer.MAX_VALUE);
    }

    private Game answered() {
        return unscored.flatMap(guess -> maker.secret()
                        .flatMap(secret -> maker.answer(against(secret).rules(), rows.size(), guess)))
                .map(rules::told)
                .map(this::score)
                .orElse(this);
    }

    private Game edited(Consumer<List<Row>> edit) {
        List<Row> changed = new ArrayList<>(rows);
        edit.accept(changed);
        return withRows(changed);
    }

    /** Replaces the rows. This drops a guess that is waiting for feedback, and any declared ending. */
    private Game withRows(List<Row> changed) {
        return withMoves(changed, Optional.empty(), Optional.empty());
    }

    private Game withMoves(List<Row> played, Optional<Code> waiting, Optional<Ending> ending) {
        return new Game(rules, pegSet, maker, guesser, origin, known, played, waiting, ending);
    }

    private Game withRules(Rules changed, PegSet symbols) {
        return new Game(changed, symbols, maker, guesser, origin, known, rows, unscored, declared);
    }
}
