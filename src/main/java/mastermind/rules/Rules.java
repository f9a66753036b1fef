package mastermind.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * This record holds the rules under which a game is played.
 *
 * @param flipped the yes-or-no options that do not have their usual value
 * @param feedback how much of each score the code-maker states, although a single row may state less
 * @param tries the number of rows that the code-breaker may play, if it is limited
 */
public record Rules(
        int pegs,
        int colours,
        Repeats repeats,
        Set<RuleOption> flipped,
        Scoring scoring,
        FeedbackKind feedback,
        OptionalInt tries) {
    public static final int MAX_PEGS = 16;
    public static final int MAX_COLOURS = 100;

    /**
     * Under any scoring but the standard one, the codes must be tried one by one, so a board may have at most this
     * many.
     */
    public static final int MAX_CODES_FOR_OTHER_SCORINGS = 1_000_000;

    public static final Rules CLASSIC = new Rules(4, 6);

    private static final List<Scoring> FOR_COUNTS =
            Stream.of(Scoring.values()).filter(each -> each != Scoring.UNKNOWN).toList();
    private static final List<Scoring> FOR_MARKS =
            FOR_COUNTS.stream().filter(Scoring::hasMarks).toList();

    /** Up to this many pegs, every row of marks can be tried. Six pegs have 729 such rows. */
    private static final int MOST_PEGS_FOR_ALL_MARKS = 6;

    public Rules {
        flipped = Set.copyOf(flipped);
        if (pegs < 1
                || pegs > MAX_PEGS
                || colours < fewestColours(pegs, repeats, !flipped.contains(RuleOption.LEADING_ZERO))
                || colours > MAX_COLOURS) {
            throw new IllegalArgumentException("no such board: " + pegs + " pegs, " + colours + " colours");
        }
        if (feedback == FeedbackKind.UNKNOWN || (feedback == FeedbackKind.SLOTS && !scoring.hasMarks())) {
            throw new IllegalArgumentException("no such feedback: " + feedback + " under " + scoring);
        }
        if (tries.isPresent() && (tries.getAsInt() < 1 || tries.getAsInt() > Position.MAX_ROWS)) {
            throw new IllegalArgumentException("no such number of tries: " + tries);
        }
    }

    /** Creates rules with the standard scoring and no limit on the tries. */
    public Rules(int pegs, int colours, boolean repeats, FeedbackKind feedback) {
        this(
                pegs,
                colours,
                repeats ? Repeats.YES : Repeats.NO,
                Set.of(),
                Scoring.STANDARD,
                feedback,
                OptionalInt.empty());
    }

    /** Creates rules under which a guess earns both counts. */
    public Rules(int pegs, int colours, boolean repeats) {
        this(pegs, colours, repeats, FeedbackKind.WHOLE);
    }

    /** Creates rules under which a colour may repeat and a guess earns both counts. */
    public Rules(int pegs, int colours) {
        this(pegs, colours, true);
    }

    /** Returns the fewest colours with which at least one secret exists. */
    public static int fewestColours(int pegs, Repeats repeats, boolean leadingZero) {
        return Math.max(repeats == Repeats.YES ? 1 : pegs, leadingZero ? 1 : 2);
    }

    /**
     * Returns the rules whose options have these values. It throws {@link IllegalArgumentException} if there are no
     * such rules.
     */
    public static Rules of(int pegs, int colours, Function<RuleOption, String> values) {
        Function<RuleOption, String> constant = values.andThen(word -> word.toUpperCase(Locale.ROOT));
        String tries = values.apply(RuleOption.TRIES);
        return new Rules(
                pegs,
                colours,
                Repeats.valueOf(constant.apply(RuleOption.REPEATS)),
                Stream.of(RuleOption.values())
                        .filter(option ->
                                option.isYesOrNo() && !values.apply(option).equals(option.usual()))
                        .collect(Collectors.toSet()),
                Scoring.valueOf(constant.apply(RuleOption.SCORING)),
                FeedbackKind.valueOf(constant.apply(RuleOption.FEEDBACK)),
                tries.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(tries)));
    }

    /** Returns the value of an option as a header writes it. */
    public String valueOf(RuleOption option) {
        Object value = switch (option) {
            case REPEATS -> repeats;
            case SCORING -> scoring;
            case FEEDBACK -> feedback;
            case TRIES -> tries.isPresent() ? tries.getAsInt() : "";
            default -> option.words().get(flipped.contains(option) ? 1 : 0);
        };
        return value.toString().toLowerCase(Locale.ROOT);
    }

    /** Returns the options that do not have their usual value, in the order of the table. */
    public List<RuleOption> unusual() {
        return Stream.of(RuleOption.values())
                .filter(option -> !valueOf(option).equals(option.usual()))
                .toList();
    }

    /** Returns whether a code may start with the first colour. */
    public boolean leadingZero() {
        return !flipped.contains(RuleOption.LEADING_ZERO);
    }

    public boolean isHard() {
        return flipped.contains(RuleOption.HARD);
    }

    /** Returns whether the rules limit how many guesses are made, or which. A puzzle has no guesses to limit. */
    public boolean limitsGuesses() {
        return tries().isPresent() || isHard();
    }

    public boolean secretRepeats() {
        return repeats == Repeats.YES;
    }

    public boolean guessRepeats() {
        return repeats != Repeats.NO;
    }

    /** Returns the most copies of one colour that a secret can have. */
    public int mostCopies() {
        return secretRepeats() ? pegs : 1;
    }

    public boolean hasMarks() {
        return feedback == FeedbackKind.SLOTS;
    }

    /** Returns how many secrets exist. 10 pegs of 100 colours already overflow a {@code long}. */
    public BigInteger codeCount() {
        BigInteger count = BigInteger.valueOf(leadingZero() ? colours : colours - 1);
        for (int slot = 1; slot < pegs; slot++) {
            count = count.multiply(BigInteger.valueOf(secretRepeats() ? colours : colours - slot));
        }
        return count;
    }

    /** Returns whether these rules allow at most this many secrets. */
    public boolean hasAtMost(long codes) {
        return codeCount().compareTo(BigInteger.valueOf(codes)) <= 0;
    }

    /** Returns the rules whose secrets are exactly the guesses that these rules allow. */
    public Rules ofGuesses() {
        return guessRepeats() ? withRepeats(Repeats.YES) : this;
    }

    /**
     * Returns whether the board has too many codes for a scoring other than the standard one. No game can be played
     * under such rules.
     */
    public boolean isTooLargeForItsScoring() {
        return scoring != Scoring.STANDARD && !hasAtMost(MAX_CODES_FOR_OTHER_SCORINGS);
    }

    /** Returns whether a game could be played under these rules with this number of colours instead. */
    public boolean couldHave(int changed) {
        return changed >= fewestColours(pegs, repeats, leadingZero())
                && changed <= MAX_COLOURS
                && !withColours(changed).isTooLargeForItsScoring();
    }

    public boolean allowsGuess(Code code) {
        return allows(code, guessRepeats());
    }

    public boolean allowsSecret(Code code) {
        return allows(code, secretRepeats());
    }

    private boolean allows(Code code, boolean repeating) {
        for (int slot = 0; slot < code.pegs(); slot++) {
            int colour = code.colourAt(slot);
            if (colour >= colours || (!repeating && code.count(colour) > 1)) {
                return false;
            }
        }
        return code.pegs() == pegs && (leadingZero() || code.colourAt(0) > 0);
    }

    /** Throws {@link IllegalArgumentException} unless these rules allow the guess. */
    public void require(Code guess) {
        if (!allowsGuess(guess)) {
            throw new IllegalArgumentException(guess + " is no code on " + this);
        }
    }

    /**
     * Returns whether a row can have this feedback. A game with marks takes only marks, and a game with counts takes
     * only counts. Unknown feedback suits both.
     */
    public boolean admits(Feedback said) {
        return said.kind() == FeedbackKind.UNKNOWN || said.marks().slots() == (hasMarks() ? pegs : 0);
    }

    public Rules withColours(int changed) {
        return new Rules(pegs, changed, repeats, flipped, scoring, feedback, tries);
    }

    public Rules withRepeats(Repeats changed) {
        return new Rules(pegs, colours, changed, flipped, scoring, feedback, tries);
    }

    /** Returns the rules with another value of one option, which is one of its words or a number. */
    public Rules with(RuleOption changed, String value) {
        return of(pegs, colours, option -> option == changed ? value : valueOf(option));
    }

    public Rules withScoring(Scoring changed) {
        return changed == scoring ? this : new Rules(pegs, colours, repeats, flipped, changed, feedback, tries);
    }

    public Rules withFeedback(FeedbackKind changed) {
        return new Rules(pegs, colours, repeats, flipped, scoring, changed, tries);
    }

    public Rules withTries(OptionalInt changed) {
        return new Rules(pegs, colours, repeats, flipped, scoring, feedback, changed);
    }

    /** Returns these rules with no limit on the tries. Boards are named, and results are compared, by this value. */
    public Rules board() {
        return withTries(OptionalInt.empty());
    }

    /** Returns the scorings that the code-maker may be using. There is just one, unless the scoring is unknown. */
    public List<Scoring> scorings() {
        if (scoring != Scoring.UNKNOWN) {
            return List.of(scoring);
        }
        return hasMarks() ? FOR_MARKS : FOR_COUNTS;
    }

    public Score win() {
        return hasMarks() ? new Marks(pegs, (1 << pegs) - 1, 0).score() : new Score(pegs, 0);
    }

    /** Returns what the guess earns against the secret. The scoring must be known. */
    public Score score(Code secret, Code guess) {
        return score(scoring, secret, guess);
    }

    private Score score(Scoring by, Code secret, Code guess) {
        return hasMarks() ? by.marks(secret, guess).score() : by.score(secret, guess);
    }

    /** Returns what an honest code-maker says about the guess. The scoring must be known. */
    public Feedback answer(Code secret, Code guess) {
        return told(score(secret, guess));
    }

    public Feedback answer(Secret secret, Code guess) {
        return told(score(secret.scoring(), secret.code(), guess));
    }

    /** Returns the feedback that the clue would have if it were true of this secret. The scoring must be known. */
    public Feedback due(Clue clue, Code secret) {
        return retold(clue, score(secret, clue.guess()));
    }

    /**
     * Returns the score as a feedback of the same kind as the clue's, so that the two can be compared. Where only
     * totals are stated, a win is announced separately, so a full total does not match a win.
     */
    public Feedback retold(Clue clue, Score score) {
        FeedbackKind kind = clue.feedback().kind();
        return feedback == FeedbackKind.TOTAL && (kind == feedback || clue.claimsWin()) ? told(score) : kind.of(score);
    }

    /** Returns whether the clue is true of the secret under at least one of the {@link #scorings}. */
    public boolean fits(Clue clue, Code secret) {
        return scorings().stream().anyMatch(by -> fits(by, clue, secret));
    }

    boolean fits(Scoring by, Clue clue, Code secret) {
        return retold(clue, score(by, secret, clue.guess())).equals(clue.feedback());
    }

    /**
     * Returns whether only totals are stated, and the clue says that every peg of its guess earned a key peg although
     * the guess did not win.
     */
    public boolean isFullTotalWithoutWin(Clue clue) {
        return feedback == FeedbackKind.TOTAL && clue.feedback().admits(win()) && !fits(clue, clue.guess());
    }

    /**
     * Returns what the code-maker says about a score. A win is always announced, even where only totals are stated and
     * the total would not show it.
     */
    public Feedback told(Score score) {
        return (feedback == FeedbackKind.TOTAL && score.equals(win()) ? FeedbackKind.BLACK : feedback).of(score);
    }

    /** Returns every pair of counts that has no more key pegs than slots, whether or not a code can earn it. */
    public List<Score> scores() {
        List<Score> scores = new ArrayList<>();
        for (int black = 0; black <= pegs; black++) {
            for (int white = 0; black + white <= pegs; white++) {
                scores.add(new Score(black, white));
            }
        }
        return List.copyOf(scores);
    }

    /**
     * Returns the scores that might have been given in place of this feedback. For counts, and for marks on a small
     * board, that is every score. For marks on a larger board it is only those that differ in at most one slot.
     */
    public List<Score> scoresBeside(Feedback said) {
        if (!said.isMarks()) {
            return scores();
        }
        Stream<Marks> all = Stream.of(said.marks());
        for (int slot = 0; slot < pegs; slot++) {
            int at = slot;
            all = pegs <= MOST_PEGS_FOR_ALL_MARKS
                    ? all.flatMap(marks -> marks.varied(at))
                    : Stream.concat(all, said.marks().varied(at));
        }
        return all.distinct().map(Marks::score).toList();
    }

    /**
     * Draws a random secret. Seeds deal their secrets through this method, so the draws and their order must not
     * change.
     */
    public Code randomCode(Random random) {
        List<Integer> drawn = new ArrayList<>();
        while (drawn.size() < pegs) {
            int colour = random.nextInt(colours);
            if ((secretRepeats() || !drawn.contains(colour)) && (leadingZero() || colour > 0 || !drawn.isEmpty())) {
                drawn.add(colour);
            }
        }
        return Code.of(drawn.stream().mapToInt(colour -> colour).toArray());
    }

    /** Draws a secret as {@link #randomCode} does, and pairs it with one of the {@link #scorings}. */
    public Secret randomSecret(Random random) {
        return new Secret(
                randomCode(random),
                scoring == Scoring.UNKNOWN
                        ? scorings().get(random.nextInt(scorings().size()))
                        : scoring);
    }
}
