package mastermind.solver.reason;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.solver.MinimalRows;

/**
 * This technique counts the key pegs of a row whose total may differ from the standard one, because the game has
 * another scoring. Each colour of the row earns nothing if it is out. Otherwise it earns between the fewest and the
 * most key pegs that the scoring can give it.
 */
record CountByTheRule(Situation now, ScoredRow row, int keys) {
    static Stream<Step> in(Situation now, ScoredRow row) {
        Feedback said = row.clue.feedback();
        boolean applies = row.keys == ScoredRow.UNSTATED && said.kind().statesTotal() && !said.isMarks();
        return applies ? new CountByTheRule(now, row, said.total()).steps() : Stream.of();
    }

    private Stream<Step> steps() {
        List<Integer> colours = row.colours(row.all).distinct().boxed().toList();
        List<Integer> in = colours.stream()
                .filter(colour -> now.known.has(Fact.in(colour)))
                .toList();
        List<Integer> possible = colours.stream()
                .filter(colour -> !now.known.has(Fact.out(colour)))
                .toList();
        int fewest = in.stream().mapToInt(colour -> earned(colour).getMin()).sum();
        int most = possible.stream().mapToInt(colour -> earned(colour).getMax()).sum();
        if (fewest > keys) {
            return tooMany(in, in, fewest).contradiction().stream();
        }
        if (most < keys) {
            return citingOut(colours)
                    .say(Form.RULE_GIVES_AT_MOST, Term.row(row), Term.number(keys), Term.number(most))
                    .contradiction()
                    .stream();
        }
        return possible.stream().filter(colour -> !in.contains(colour)).flatMap(colour -> {
            int with = fewest + earned(colour).getMin();
            int without = most - earned(colour).getMax();
            if (with > keys) {
                return tooMany(in, MinimalRows.join(in, List.of(colour)), with)
                        .gives(Stream.of(Fact.out(colour)))
                        .stream();
            }
            return without >= keys ? Stream.of() : mustBeIn(colour, colours, without).stream();
        });
    }

    /** Returns the step that the colour is in the code, because the row's other colours earn too few key pegs. */
    private Optional<Step> mustBeIn(int colour, List<Integer> colours, int without) {
        return citingOut(colours)
                .sayIf(without == 0, Form.ONE_COLOUR_CAN_EARN, Term.row(row), Term.number(keys), Term.colour(colour))
                .sayIf(
                        without > 0,
                        Form.OTHERS_FALL_SHORT,
                        Term.row(row),
                        Term.number(keys),
                        Term.colour(colour),
                        Term.number(without))
                .gives(Stream.of(Fact.in(colour)));
    }

    /** Returns the range of key pegs that the colour can earn in this row if it is in the secret. */
    private IntSummaryStatistics earned(int colour) {
        return IntStream.rangeClosed(1, now.rules.mostCopies())
                .flatMap(copies -> ScoredRow.keysFor(row.copies(colour), copies, now.rules))
                .summaryStatistics();
    }

    private Argument tooMany(List<Integer> known, List<Integer> present, int earned) {
        return now.argue(Technique.COUNT_THE_REST, row)
                .using(known.stream().map(Fact::in))
                .say(
                        Form.RULE_GIVES_AT_LEAST,
                        Term.row(row),
                        Term.number(keys),
                        Term.colours(present.stream().mapToInt(colour -> colour)),
                        Term.number(earned));
    }

    private Argument citingOut(List<Integer> colours) {
        return now.argue(Technique.COUNT_THE_REST, row)
                .using(colours.stream().map(Fact::out).filter(now.known::has));
    }
}
