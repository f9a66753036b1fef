package mastermind.analysis;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.lies.Chances;
import mastermind.solver.lies.Luck;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Grade;
import mastermind.strategy.Rater;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;

/**
 * This class keeps recent answers by their position, so that a new row or an undo does not start from nothing. It is
 * shared between threads.
 */
public final class AnalysisCache {
    /** A rating is kept by its position and its maker, because it differs against a maker that dodges or lies. */
    private record Judged(Position position, Optional<Opponent> maker) {}

    private static final int MOST_KEPT = 2 * Position.MAX_ROWS;

    /** Few raters are kept, because each holds every code that is left. */
    private static final int MOST_RATERS = 8;

    /** Where a score gives only the total of hits, a large board may take more guesses than are worth waiting for. */
    private static final int MOST_COMPUTER_GUESSES = 100;

    /**
     * This limits the memory for stored proofs that a guess is best. The classic first guess needs under 2 MB, and each
     * game adds about 1 MB.
     */
    private static final long BYTES_OF_PROOFS = 6L << 20;

    private final Adviser adviser = Adviser.keeping(BYTES_OF_PROOFS);
    private final Map<Position, Count> counts = recent(MOST_KEPT);
    private final Map<Position, Optional<Suggestion>> guesses = recent(MOST_KEPT);
    private final Map<Position, Optional<Suggestion>> deepGuesses = recent(MOST_KEPT);
    private final Map<Position, Optional<Luck>> lucks = recent(MOST_KEPT);
    private final Map<Judged, Optional<Grade>> grades = recent(MOST_KEPT);
    private final Map<Judged, Optional<Rater>> raters = recent(MOST_RATERS);

    public Optional<Luck> luck(Position game, Budget budget) {
        return recall(lucks, game, () -> Luck.of(game, budget));
    }

    public Count count(Position position, Budget budget) {
        return recall(counts, position, () -> Candidates.of(position, budget).count());
    }

    public Optional<Suggestion> bestGuess(Position position, Budget budget) {
        return recall(guesses, position, () -> adviser.suggest(position, Strategy.BEST, budget));
    }

    public Optional<Suggestion> deepGuess(Position position, Budget budget) {
        return recall(deepGuesses, position, () -> adviser.suggest(position, Strategy.DEEP, budget));
    }

    /** Returns the best guess for chances that the caller already has, so that they are not worked out again. */
    Optional<Suggestion> bestGuess(Chances chances, Budget budget) {
        return recall(guesses, chances.position(), () -> adviser.suggest(chances, Strategy.BEST, budget));
    }

    public Optional<Rater> rater(Position position, Optional<Opponent> maker, Budget budget) {
        return recall(
                raters,
                new Judged(position, maker),
                () -> maker.equals(Optional.of(Maker.EVASIVE))
                        ? Rater.againstDodging(position, adviser, budget)
                        : Rater.playingOn(
                                position.withLies(maker.equals(Optional.of(Maker.LIAR)) ? 1 : 0), adviser, budget));
    }

    Optional<Grade> grade(Position position, Optional<Opponent> maker, Budget budget) {
        return recall(
                grades,
                new Judged(position, maker),
                () -> Grade.of(position, rows -> rater(rows, maker, budget), budget));
    }

    /** Returns the guess that is advised when {@code lies} wrong rows are allowed for, or more if the rows need it. */
    Optional<Code> advisedDespite(Position position, int lies, Budget budget) {
        return Candidates.withFewestLies(position.withLies(lies), budget)
                .flatMap(nearest -> bestGuess(Chances.of(nearest.toPlayOn()), budget))
                .map(Suggestion::guess);
    }

    /** Returns how many guesses the whole game lost against the best play. A row that exposed a lie loses none. */
    public double guessesLost(Position position, Optional<Opponent> maker, Budget budget) {
        return IntStream.rangeClosed(1, position.size())
                .mapToObj(rows -> grade(position.first(rows), maker, budget))
                .flatMap(Optional::stream)
                .filter(grade -> !grade.exposed())
                .mapToDouble(grade -> grade.rating().loss())
                .sum();
    }

    /** Returns how many guesses the computer needs for the secret, or nothing if it needs too many. */
    OptionalInt guessesFor(Secret secret, Position start, Budget budget) {
        for (Position position = start; position.size() < MOST_COMPUTER_GUESSES; ) {
            Code guess = bestGuess(position, budget).orElseThrow().guess();
            if (guess.equals(secret.code())) {
                return OptionalInt.of(position.size() + 1);
            }
            position = position.with(new Clue(guess, start.rules().answer(secret, guess)));
        }
        return OptionalInt.empty();
    }

    /** No lock is held during the search, so a slow answer never holds up a quick one. */
    private static <Q, T> T recall(Map<Q, T> known, Q question, Supplier<T> search) {
        T answer = known.get(question);
        if (answer == null) {
            answer = search.get();
            known.put(question, answer);
        }
        return answer;
    }

    private static <Q, T> Map<Q, T> recent(int most) {
        return Collections.synchronizedMap(new LinkedHashMap<>(most, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Q, T> eldest) {
                return size() > most;
            }
        });
    }
}
