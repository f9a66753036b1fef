package mastermind.rules;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A clue is a guess together with the feedback that it was given.
 *
 * @param firstScore what the maker said at first, if the row has been checked. A checked row was scored again later, so
 *     its feedback is true of the present secret
 */
public record Clue(Code guess, Feedback feedback, Optional<Feedback> firstScore) {
    public Clue(Code guess, Feedback feedback) {
        this(guess, feedback, Optional.empty());
    }

    public Clue(Code guess, Score score) {
        this(guess, Feedback.of(score));
    }

    public boolean isChecked() {
        return firstScore.isPresent();
    }

    /** Returns whether the maker has scored the row again, and differently. */
    public boolean isRescored() {
        return firstScore.filter(feedback::disagreesWith).isPresent();
    }

    /** Returns the clue as it is once the maker has scored it again, with the same score or another. */
    public Clue checkedAs(Feedback again) {
        return new Clue(guess, again, Optional.of(firstScore.orElse(feedback)));
    }

    /** Returns the clue as it was before it was checked. */
    public Clue asFirstScored() {
        return new Clue(guess, firstScore.orElse(feedback));
    }

    public boolean claimsWin() {
        return feedback.black() == guess.pegs() && feedback.white() == 0;
    }

    /** Returns why no code could earn this feedback against this guess, or nothing if some code could. */
    public Optional<Flaw> flawOn(Rules rules) {
        List<Score> admitted = feedback.isMarks()
                ? List.of(feedback.marks().score())
                : rules.scores().stream().filter(feedback::admits).toList();
        if (admitted.stream().anyMatch(score -> Earnable.on(rules, guess, score))) {
            return Optional.empty();
        }
        if (admitted.isEmpty()) {
            return Optional.of(Flaw.TOO_MANY_PEGS);
        }
        if (feedback.black() == rules.pegs() - 1 && feedback.white() == 1) {
            return Optional.of(Flaw.LONE_WHITE);
        }
        boolean oneColour = guess.count(guess.colourAt(0)) == rules.pegs()
                && rules.scorings().stream().allMatch(scoring -> scoring.whites(1, 2, 1) == 0);
        return Optional.of(
                oneColour && admitted.stream().allMatch(score -> score.white() > 0)
                        ? Flaw.WHITE_FOR_ONE_COLOUR
                        : Flaw.UNREACHABLE);
    }

    /**
     * Returns every fact that this row's marks state about the secret. If no code can earn the marks, the facts
     * contradict each other. Feedback that is given as counts yields no facts.
     */
    public List<Fact> markedFacts(Rules rules) {
        return IntStream.range(0, feedback.marks().slots())
                .boxed()
                .flatMap(slot -> factsAt(slot, rules))
                .toList();
    }

    /**
     * Returns the facts that follow from the mark under one slot. What a white or an empty mark says about the number
     * of copies depends on the other marks of the same colour.
     */
    public Stream<Fact> factsAt(int slot, Rules rules) {
        Marks marks = feedback.marks();
        int colour = guess.colourAt(slot);
        if (marks.at(slot) == Marks.Mark.BLACK) {
            return Stream.of(Fact.holds(slot, colour));
        }
        int own = guess.slotsOf(colour);
        int blacks = Integer.bitCount(own & marks.blacks());
        int openBefore = Integer.bitCount(own & ~marks.blacks() & ((1 << slot) - 1));
        // For each possible scoring, find the fewest copies of the colour that the secret needs for this peg to earn a
        // white. Whites go to the pegs of a colour from the left.
        IntSummaryStatistics needed = rules.scorings().stream()
                .mapToInt(scoring -> IntStream.rangeClosed(blacks, guess.pegs())
                        .filter(copies -> scoring.whites(blacks, Integer.bitCount(own), copies) > openBefore)
                        .findFirst()
                        .orElseThrow())
                .summaryStatistics();
        return Stream.of(
                Fact.lacks(slot, colour),
                marks.at(slot) == Marks.Mark.WHITE
                        ? Fact.atLeast(colour, needed.getMin())
                        : Fact.atMost(colour, needed.getMax() - 1));
    }
}
