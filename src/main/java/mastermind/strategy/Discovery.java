package mastermind.strategy;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Sample;

/**
 * This record says what a guess will find out. Something counts as settled only if it is known after every possible
 * feedback, so that is claimed only where all the codes are listed and every row is trusted.
 *
 * @param tried the colours of the guess that no row has had, and that may be in the code
 * @param moved its other colours that stand in a slot where no row has had them, and where they may or may not belong
 * @param slots the slots whose colour is not known now, but will be
 * @param colours the colours of which it is not known now, but will be, whether they are in the code
 * @param tellsTheCode whether several codes are left now, and only one will be
 */
public record Discovery(
        List<Integer> tried, List<Integer> moved, List<Integer> slots, List<Integer> colours, boolean tellsTheCode) {
    static Discovery of(Code guess, Sample sample, Position position) {
        List<Code> codes = sample.codes();
        boolean sure = sample.whole() && position.lies() == 0;
        Collection<List<Code>> parts = sure ? position.divide(guess, codes).values() : List.of();
        Predicate<Function<Code, ?>> settles =
                aspect -> sure && !agree(codes, aspect) && parts.stream().allMatch(part -> agree(part, aspect));
        List<Integer> tried = guess.colours()
                .distinct()
                .filter(colour ->
                        position.rows().stream().allMatch(clue -> clue.guess().count(colour) == 0)
                                && codes.stream().anyMatch(code -> code.count(colour) > 0))
                .boxed()
                .toList();
        List<Integer> moved = IntStream.range(0, guess.pegs())
                .filter(slot ->
                        position.rows().stream().allMatch(clue -> clue.guess().colourAt(slot) != guess.colourAt(slot))
                                && !agree(codes, code -> code.colourAt(slot) == guess.colourAt(slot)))
                .mapToObj(guess::colourAt)
                .filter(colour -> !tried.contains(colour))
                .distinct()
                .toList();
        List<Integer> settledSlots = IntStream.range(0, guess.pegs())
                .filter(slot -> settles.test(code -> code.colourAt(slot)))
                .boxed()
                .toList();
        List<Integer> settledColours = IntStream.range(0, position.rules().colours())
                .filter(colour -> settles.test(code -> code.count(colour) > 0))
                .boxed()
                .toList();
        return new Discovery(tried, moved, settledSlots, settledColours, settles.test(code -> code));
    }

    private static boolean agree(List<Code> codes, Function<Code, ?> aspect) {
        return codes.stream().allMatch(code -> aspect.apply(code).equals(aspect.apply(codes.get(0))));
    }
}
