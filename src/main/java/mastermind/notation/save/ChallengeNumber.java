package mastermind.notation.save;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * This class packs the game of a {@link Challenge} into one number, in which each field is a digit with its own base.
 * The fields, their bases and the lists below must never change, or challenges that have been sent would be misread.
 */
final class ChallengeNumber {
    private static final List<Repeats> REPEATS = List.of(Repeats.YES, Repeats.NO, Repeats.GUESSES);
    private static final List<Scoring> SCORINGS = List.of(
            Scoring.STANDARD,
            Scoring.ANYWHERE,
            Scoring.OPEN,
            Scoring.MIRROR,
            Scoring.ONCE,
            Scoring.REUSE,
            Scoring.UNKNOWN);
    private static final List<FeedbackKind> KINDS = List.of(
            FeedbackKind.WHOLE, FeedbackKind.BLACK, FeedbackKind.TOTAL, FeedbackKind.SLOTS, FeedbackKind.UNKNOWN);
    private static final List<Boolean> FLAGS = List.of(false, true);

    /**
     * The honest maker is missing here because it is sent as a friend: the challenge holds the secret itself, and no
     * seed deals it.
     */
    private static final List<Maker> MAKERS = List.of(Maker.FRIEND, Maker.EVASIVE, Maker.LIAR, Maker.SHADY);

    private static final List<Optional<Level>> LEVELS =
            List.of(Optional.empty(), Optional.of(Level.EASY), Optional.of(Level.MEDIUM), Optional.of(Level.HARD));
    private static final int PEGS = 16;
    private static final int COLOURS = 100;
    private static final int ROWS = 1000;
    private static final int SEED_PART = 1 << 16;
    private static final int SEED_PARTS = 4;

    private BigInteger number;

    /** While a number is being written, this is the place value of its next digit. */
    private BigInteger place = BigInteger.ONE;

    private ChallengeNumber(BigInteger number) {
        this.number = number;
    }

    static Optional<BigInteger> of(Game game) {
        if (game.maker().isPerson()
                || (game.maker().secret().isEmpty() && !game.maker().dodges())) {
            return Optional.empty();
        }
        ChallengeNumber digits = new ChallengeNumber(BigInteger.ZERO);
        digits.put(game.rules());
        digits.put(game.pegSet().of(0).equals("0"), FLAGS);
        digits.put(game.isPuzzle(), FLAGS);
        if (game.maker() instanceof ComputerMaker maker) {
            digits.putGame(maker, game.rules());
        } else {
            digits.putPuzzle((PuzzleSetter) game.maker(), game.position());
        }
        // A usual value is the digit 0, so a later option changes no challenge that does not use it.
        RuleOption.addedLater().forEach(option -> digits.put(game.rules().valueOf(option), option.words()));
        return Optional.of(digits.number);
    }

    /** Returns the game that the number holds, and throws {@link IllegalArgumentException} if it holds none. */
    static Game game(BigInteger number, Origin origin) {
        ChallengeNumber digits = new ChallengeNumber(number);
        Rules rules = digits.takeRules();
        PegSet pegSet = digits.take(FLAGS) ? Alphabets.fromZero(rules.colours()) : Alphabets.fromOne(rules.colours());
        Game game =
                digits.take(FLAGS) ? digits.takePuzzle(rules, pegSet, origin) : digits.takeGame(rules, pegSet, origin);
        for (RuleOption option : RuleOption.addedLater()) {
            game = game.withRules(game.rules().with(option, digits.take(option.words())));
        }
        if (digits.number.signum() != 0) {
            throw new IllegalArgumentException("runs on");
        }
        return game;
    }

    private void put(Rules rules) {
        put(rules.pegs() - 1, PEGS);
        put(rules.colours() - 1, COLOURS);
        put(rules.repeats(), REPEATS);
        put(rules.leadingZero(), FLAGS);
        put(rules.scoring(), SCORINGS);
        put(rules.feedback(), KINDS);
    }

    private Rules takeRules() {
        return new Rules(
                take(PEGS) + 1,
                take(COLOURS) + 1,
                take(REPEATS),
                take(FLAGS) ? Set.of() : Set.of(RuleOption.LEADING_ZERO),
                take(SCORINGS),
                take(KINDS),
                OptionalInt.empty());
    }

    private void putGame(ComputerMaker maker, Rules rules) {
        Maker style = maker.style() == Maker.HONEST ? Maker.FRIEND : maker.style();
        put(rules.tries().orElseThrow() - 1, ROWS);
        put(style, MAKERS);
        maker.secret().filter(secret -> style != Maker.EVASIVE).ifPresent(secret -> put(secret, rules));
        for (int part = 0; part < SEED_PARTS && needsSeed(style, rules); part++) {
            put((int) (maker.seed() >>> (Short.SIZE * part)) & (SEED_PART - 1), SEED_PART);
        }
    }

    private Game takeGame(Rules board, PegSet pegSet, Origin origin) {
        Rules rules = board.withTries(OptionalInt.of(take(ROWS) + 1));
        Maker style = take(MAKERS);
        Optional<Code> secret = style == Maker.EVASIVE ? Optional.empty() : Optional.of(takeCode(rules));
        long seed = 0;
        for (int part = 0; part < SEED_PARTS && needsSeed(style, rules); part++) {
            seed |= (long) take(SEED_PART) << (Short.SIZE * part);
        }
        return Game.start(rules, pegSet, new ComputerMaker(style, seed, secret), origin);
    }

    /**
     * Returns whether the challenge must hold the seed. The seed decides a maker's lies and evasive answers, and the
     * scoring if that is unknown. Every release makes the same choices for a seed.
     */
    private static boolean needsSeed(Maker style, Rules rules) {
        return style != Maker.FRIEND || rules.scoring() == Scoring.UNKNOWN;
    }

    private void putPuzzle(PuzzleSetter setter, Position position) {
        Rules rules = position.rules();
        put(setter.level(), LEVELS);
        put(setter.secret().orElseThrow(), rules);
        put(position.size(), ROWS + 1);
        for (Clue clue : position.rows()) {
            Feedback said = clue.feedback();
            put(clue.guess(), rules);
            put(said.kind(), KINDS);
            put(said.isMarks() ? said.marks().blacks() : said.black(), baseOfKeys(said.kind(), rules));
            put(said.isMarks() ? said.marks().whites() : said.total(), baseOfKeys(said.kind(), rules));
        }
    }

    private Game takePuzzle(Rules rules, PegSet pegSet, Origin origin) {
        Optional<Level> level = take(LEVELS);
        Code secret = takeCode(rules);
        List<Clue> rows = new ArrayList<>();
        for (int left = take(ROWS + 1); left > 0; left--) {
            Code guess = takeCode(rules);
            FeedbackKind kind = take(KINDS);
            int first = take(baseOfKeys(kind, rules));
            int second = take(baseOfKeys(kind, rules));
            rows.add(new Clue(
                    guess,
                    kind == FeedbackKind.SLOTS
                            ? Feedback.of(new Marks(rules.pegs(), first, second).score())
                            : new Feedback(kind, first, second, Marks.ABSENT)));
        }
        Position position = new Position(rules, rows);
        int wrong = position.wrongRows(secret).size();
        if (wrong > 1 || rows.stream().anyMatch(Clue::claimsWin)) {
            throw new IllegalArgumentException("no puzzle");
        }
        return Game.copiedFrom(position, pegSet)
                .asPuzzle(
                        new PuzzleSetter(
                                wrong == 0 ? PuzzleSetter.Series.LEVEL : PuzzleSetter.Series.WRONG_ROW,
                                level,
                                Optional.empty(),
                                Optional.of(secret)),
                        origin);
    }

    private static int baseOfKeys(FeedbackKind kind, Rules rules) {
        return kind == FeedbackKind.SLOTS ? 1 << rules.pegs() : rules.pegs() + 1;
    }

    private void put(Code code, Rules rules) {
        code.colours().forEach(colour -> put(colour, rules.colours()));
    }

    private Code takeCode(Rules rules) {
        return Code.of(IntStream.range(0, rules.pegs())
                .map(slot -> take(rules.colours()))
                .toArray());
    }

    private <T> void put(T value, List<T> values) {
        put(values.indexOf(value), values.size());
    }

    private <T> T take(List<T> values) {
        return values.get(take(values.size()));
    }

    private void put(int digit, int base) {
        number = number.add(place.multiply(BigInteger.valueOf(digit)));
        place = place.multiply(BigInteger.valueOf(base));
    }

    private int take(int base) {
        BigInteger[] parts = number.divideAndRemainder(BigInteger.valueOf(base));
        number = parts[0];
        return parts[1].intValue();
    }
}
