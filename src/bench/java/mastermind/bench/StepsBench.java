package mastermind.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.Knowledge;
import mastermind.solver.explain.Explainer;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomClues;
import mastermind.wording.Names;

/** How often a game needs a step with no short reason, and how soon the steps come. */
final class StepsBench {
    private static final int GAMES = 100;
    private static final int LARGE_POSITIONS = 60;

    private final Timings first = new Timings();
    private final Timings whole = new Timings();

    private StepsBench() {}

    public static void main(String[] arguments) {
        new StepsBench().play(Board.CLASSIC, false, new Random(0));
        System.out.println(
                "| Board | Games | No search: last position | every position | positions | First steps, ms | Whole chain, ms |");
        for (Board board : List.of(Board.CLASSIC, new Board(5, 8), new Board(4, 10, false))) {
            for (boolean slip : List.of(false, true)) {
                StepsBench bench = new StepsBench();
                Random random = new Random(1);
                List<List<Boolean>> games = Stream.generate(() -> bench.play(board, slip, random))
                        .limit(GAMES)
                        .toList();
                System.out.printf(
                        "| %s | %s | %d | %d | %.1f%% | %s |%n",
                        Names.board(board),
                        slip ? "one slip" : "honest",
                        games.stream()
                                .filter(searched -> searched.isEmpty() || !searched.get(searched.size() - 1))
                                .count(),
                        games.stream()
                                .filter(searched -> !searched.contains(true))
                                .count(),
                        games.stream()
                                .flatMap(List::stream)
                                .mapToInt(searched -> searched ? 0 : 100)
                                .average()
                                .orElseThrow(),
                        bench.times());
            }
        }
        StepsBench bench = new StepsBench();
        Families families = new Families(1);
        List<String> names = List.of("opening", "midgame", "full", "closing", "sweep");
        long unsearched = IntStream.range(0, LARGE_POSITIONS)
                .mapToObj(at -> bench.reason(families.next(names.get(at % names.size()))))
                .filter(reasoning -> !reasoning.uses(Technique.SEARCH))
                .count();
        System.out.printf(
                "| 10 pegs, 100 colours | %d positions | | | %.1f%% | %s |%n",
                LARGE_POSITIONS, 100.0 * unsearched / LARGE_POSITIONS, bench.times());
    }

    /** For each position, whether it needs a search. The player guesses any code that fits. A game with a slip is played until no code does, and dealt again if it is won first. */
    private List<Boolean> play(Board board, boolean slip, Random random) {
        List<Boolean> searched = new ArrayList<>();
        Code secret = board.randomCode(random);
        int wrongRow = slip ? random.nextInt(3) : -1;
        Clues clues = Clues.none(board);
        for (List<Code> left = BruteForce.codes(board); !left.isEmpty(); ) {
            Code guess = left.get(random.nextInt(left.size()));
            if (guess.equals(secret)) {
                return slip ? play(board, true, random) : searched;
            }
            Clue honest = new Clue(guess, secret.score(guess));
            Clue told = clues.size() == wrongRow ? RandomClues.slipped(honest, board, random) : honest;
            clues = clues.with(told);
            left = left.stream().filter(told::fits).toList();
            searched.add(reason(clues).uses(Technique.SEARCH));
        }
        return searched;
    }

    /** Where no step is direct, or no code fits, the first comes only with the whole chain. */
    private Reasoning reason(Clues clues) {
        Budget budget = Budget.unlimited();
        long start = System.nanoTime();
        boolean consistent = Search.anyCode(clues, budget).isPresent();
        boolean prompt =
                consistent && !Reasoner.firstSteps(clues, budget).steps().isEmpty();
        double soonest = (System.nanoTime() - start) / 1e6;
        Reasoning reasoning = consistent
                ? Reasoner.towards(Knowledge.of(clues, budget).orElseThrow(), clues, budget)
                : Reasoner.proof(clues, Explainer.conflict(clues, budget), budget);
        double all = (System.nanoTime() - start) / 1e6;
        first.add(prompt ? soonest : all);
        whole.add(all);
        return reasoning;
    }

    private String times() {
        return Stream.of(first, whole)
                .map(times -> Timings.rounded(times.percentile(50)) + " / " + Timings.rounded(times.worst()))
                .collect(Collectors.joining(" | "));
    }
}
