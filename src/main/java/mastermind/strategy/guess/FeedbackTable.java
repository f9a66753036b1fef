package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * This table holds the feedback of every code to every guess on a small board. Codes are known by their numbers here.
 * Every code that can be played has a number, whether or not it can be the secret.
 */
final class FeedbackTable {
    /** Feedbacks are numbered from 0, and number 0 is the win. */
    static final int WIN = 0;

    private static final int MOST_SITUATIONS_KEPT = 1000;

    final Rules rules;
    final List<Code> codes;
    /** This array holds the number of each feedback, indexed by code and then by guess. */
    final byte[][] feedbacks;

    /**
     * This array holds the same numbers, indexed by guess and then by code. The standard scoring is symmetric, so under
     * it both fields share one array.
     */
    private final byte[][] byGuess;

    final int feedbackCount;
    final PartCounter partCounter;

    /** A situation holds all that decides which guesses are equivalent, and is the key by which they are cached. */
    private record Situation(BitSet heldColours, Symmetry symmetry) {}

    private final BitSet[] coloursOf;
    private final Map<Situation, int[]> guesses = new ConcurrentHashMap<>();

    FeedbackTable(Rules rules) {
        this.rules = rules;
        codes = Candidates.of(Position.none(rules.ofGuesses().withScoring(Scoring.STANDARD)), Budget.unlimited())
                .all(rules.ofGuesses().codeCount().intValueExact())
                .orElseThrow();
        coloursOf = codes.stream()
                .map(code -> code.colours().collect(BitSet::new, BitSet::set, BitSet::or))
                .toArray(BitSet[]::new);
        feedbacks = new byte[codes.size()][codes.size()];
        byGuess = rules.scoring() == Scoring.STANDARD ? feedbacks : new byte[codes.size()][codes.size()];
        Columns columns = Columns.of(rules, codes);
        int[] numbers = columns.newParts();
        int count = 1;
        for (int guess = 0; guess < feedbacks.length; guess++) {
            int[] sums = columns.partsOf(codes.get(guess));
            for (int code = 0; code < sums.length; code++) {
                if (code != guess && numbers[sums[code]] == 0) {
                    numbers[sums[code]] = count++;
                }
                byGuess[guess][code] = (byte) numbers[sums[code]];
            }
        }
        for (int guess = 0; rules.scoring() != Scoring.STANDARD && guess < byGuess.length; guess++) {
            for (int code = 0; code < byGuess.length; code++) {
                feedbacks[code][guess] = byGuess[guess][code];
            }
        }
        feedbackCount = count;
        partCounter = new PartCounter(feedbacks, count);
    }

    int numberOf(Code code) {
        return Collections.binarySearch(codes, code);
    }

    /**
     * Returns the numbers of the guesses worth trying for these codes. Of guesses that the symmetry shows to be
     * equivalent, only one is returned.
     */
    int[] distinctGuesses(int[] set, Symmetry symmetry) {
        if (rules.isHard()) {
            return walked(set, symmetry);
        }
        BitSet held = new BitSet();
        for (int code : set) {
            held.or(coloursOf[code]);
        }
        if (guesses.size() > MOST_SITUATIONS_KEPT) {
            guesses.clear();
        }
        return guesses.computeIfAbsent(new Situation(held, symmetry), situation -> walked(set, symmetry));
    }

    private int[] walked(int[] set, Symmetry symmetry) {
        IntStream.Builder numbers = IntStream.builder();
        new GuessWalk(rules, symmetry, Arrays.stream(set).mapToObj(codes::get).toList()).visit((guess, copies) -> {
            numbers.add(numberOf(Code.of(guess)));
            return true;
        });
        return numbers.build().toArray();
    }

    /**
     * Returns the parts of at least three codes into which the guess splits the set, with the largest first. The totals
     * of smaller parts are known without a search.
     */
    List<int[]> openParts(int guess, int[] set) {
        int[] sizes = new int[feedbackCount];
        for (int code : set) {
            sizes[byGuess[guess][code]]++;
        }
        int[][] parts = new int[feedbackCount][];
        List<int[]> open = new ArrayList<>();
        for (int feedback = 0; feedback < feedbackCount; feedback++) {
            if (sizes[feedback] > 2) {
                parts[feedback] = new int[sizes[feedback]];
                open.add(parts[feedback]);
            }
        }
        for (int code : set) {
            int feedback = byGuess[guess][code];
            if (parts[feedback] != null) {
                parts[feedback][parts[feedback].length - sizes[feedback]--] = code;
            }
        }
        open.sort((one, other) -> other.length - one.length);
        return open;
    }
}
