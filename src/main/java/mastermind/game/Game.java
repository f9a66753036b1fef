package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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
 * One game. A move returns a new game, and the turn is derived.
 *
 * @param guesser the computer, if the guesses are not the player's
 * @param unscored a guess that waits for its feedback
 * @param declared an ending that the rows alone do not show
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

    /** One that a person scores. */
    public static Game start(Rules rules, PegSet pegSet) {
        return start(rules, pegSet, PersonMaker.UNKNOWN_SECRET, Origin.uncounted());
    }

    public static Game copiedFrom(Position position, PegSet pegSet) {
        return start(position.rules(), pegSet)
                .withKnown(position.known())
                .withRows(position.rows().stream().map(Row::new).toList());
    }

    /** These rows, given to be solved. */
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

    /** Whether the secret is the player's own and is entered, so that the computer can check the scoring or take it over. */
    public boolean canScoreItself() {
        return !playerGuesses() && maker.secret().isPresent();
    }

    public boolean isWon() {
        return ending().filter(Ending::isWin).isPresent();
    }

    /** A row that is set aside is no clue, but it has used a try. */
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

    /** The position with a known scoring: that by which the maker of this secret scores, or seems to. */
    public Position against(Code secret) {
        return maker.dealtScoring(rules)
                .map(dealt -> position().under(rules.withScoring(dealt)))
                .orElseGet(() -> position().scoredFor(secret));
    }

    /** For each clue, the row that it is. */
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

    /** Whether the code is found or the rows have run out, and the player has yet to say on which row the maker lied. */
    public boolean asksForTheLie() {
        return maker.lies() > 0
                && declared.isEmpty()
                && isOver()
                && maker.secret().filter(this::showsWrongRows).isPresent();
    }

    public boolean showsWrongRows(Code secret) {
        return !against(secret).wrongRows(secret).isEmpty();
    }

    /** Whether a person scores and no secret is known yet, so that a wrong row is still to be sought. */
    public boolean isOpenToRepair() {
        return maker.isPerson() && knownSecret().isEmpty();
    }

    public boolean isFull() {
        return rows.size() == Position.MAX_ROWS;
    }

    /** The secret, if the player may see it. */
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

    public Game without(RowIndex row) {
        return withRows(RowHistory.of(this).keeping(at -> at != row.value()));
    }

    public Game withSetAside(RowIndex row, boolean setAside) {
        return edited(all -> all.set(row.value(), row(row).withSetAside(setAside, rows.size())));
    }

    /** The game as it was before this row was played. */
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

    /** Whether a person has shown a secret, or called a win, that some clue does not fit. */
    public boolean hasMisScoredClue() {
        return maker.isPerson() && knownSecret().filter(this::showsWrongRows).isPresent();
    }

    /** The other rule by which a person has scored, where the secret shows that it explains every row, and several rows need it. */
    public Optional<Scoring> provedScoring() {
        return knownSecret()
                .filter(secret ->
                        maker.isPerson() && position().wrongRows(secret).size() > 1)
                .flatMap(position()::otherScoringFor);
    }

    /** The rows that this secret shows to be mis-scored, or to have been before they were corrected. */
    public List<RowIndex> slipsAgainst(Code secret) {
        return RowHistory.of(this).slipsAgainst(against(secret).rules(), secret);
    }

    /** With every row scored as the entered secret would, up to the row that finds it. */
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

    /** The answer to {@link #asksForTheLie}. */
    public Game withLieNamed(RowIndex row) {
        boolean named = !against(maker.secret().orElseThrow())
                .fits(row.value(), maker.secret().orElseThrow());
        return declare(Ending.afterTheLieQuestion(isWon(), named));
    }

    /** The guess that waits for its feedback, or else the last row's. */
    public Optional<Code> lastGuess() {
        return unscored.or(() -> rows.stream().map(row -> row.clue().guess()).reduce((earlier, later) -> later));
    }

    /** Whether the same has been played in both, whatever their pegs look like. */
    public boolean hasMovesOf(Game other) {
        return rows.equals(other.rows) && unscored.equals(other.unscored) && declared.equals(other.declared);
    }

    /** The same rows in other pegs, of a number that {@link RowHistory#couldHave} allows. */
    public Game withPegSet(PegSet changed) {
        return withRules(rules.withColours(changed.size()), changed);
    }

    public Game withTries(OptionalInt tries) {
        return withRules(rules.withTries(tries), pegSet);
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

    /** Changing the rows drops a guess that waits for feedback, and a declared ending such as giving up. */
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
