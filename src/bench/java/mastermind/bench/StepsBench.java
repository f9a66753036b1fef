package mastermind.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.Knowledge;
import mastermind.solver.explain.Explainer;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.wording.FactWords;
import mastermind.wording.Names;
import mastermind.wording.StepWords;

/** How often a game needs a step with no short reason, and how soon the steps come. */
final class StepsBench {
    private static final int GAMES = 100;
    private static final int PROOFS = 200;
    private static final int LARGE_POSITIONS = 60;

    private final Timings first = new Timings();
    private final Timings whole = new Timings();

    private StepsBench() {}

    public static void main(String[] arguments) throws IOException {
        new StepsBench().play(Rules.CLASSIC, false, new Random(0));
        System.out.println(
                "| Board | Games | No search: last position | every position | positions | First steps, ms | Whole chain, ms |");
        for (Rules rules : List.of(Rules.CLASSIC, new Rules(5, 8), new Rules(4, 10, false))) {
            for (boolean slip : List.of(false, true)) {
                StepsBench bench = new StepsBench();
                Random random = new Random(1);
                List<List<Boolean>> games = Stream.generate(() -> bench.play(rules, slip, random))
                        .limit(GAMES)
                        .toList();
                System.out.printf(
                        "| %s | %s | %d | %d | %.1f%% | %s |%n",
                        Names.board(rules),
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
        measureProofs();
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

    /**
     * Over classic games that end with one code, by a player who guesses any code that fits. Writes them for `why` of
     * another release.
     */
    private static void measureProofs() throws IOException {
        Random random = new Random(1);
        List<Game> games = Stream.generate(() -> toOneCode(random))
                .flatMap(Optional::stream)
                .limit(PROOFS)
                .map(position -> Game.copiedFrom(position, Alphabets.fromOne(Rules.CLASSIC.colours())))
                .toList();
        Files.createDirectories(Path.of("target/bench"));
        Files.writeString(
                Path.of("target/bench/proofs.in"),
                games.stream()
                        .map(game -> GameWriter.copy(game, Format.CONTEST).substring(2))
                        .collect(Collectors.joining("", PROOFS + "\n", "")));
        List<Step> steps = new ArrayList<>();
        long words = 0;
        for (Game game : games) {
            Knowledge known = Knowledge.of(game.position(), Budget.unlimited()).orElseThrow();
            List<Step> chain =
                    Reasoner.towards(known, game.position(), Budget.unlimited()).steps();
            steps.addAll(chain);
            words += Stream.concat(
                            chain.stream().map(step -> new StepWords(Names.ofClues(game)).text(step)),
                            Stream.of(new FactWords(Names.ofClues(game)).conclusion(known)))
                    .mapToLong(text -> text.split(" ", -1).length)
                    .sum();
        }
        System.out.printf(
                "%nTo one code: %.2f steps, %.0f words and %.2f suppositions a game; %d%% of the steps use two rows at most%n%n",
                steps.size() / (double) PROOFS,
                words / (double) PROOFS,
                steps.stream()
                                .filter(step -> step.technique() == Technique.SUPPOSE)
                                .count()
                        / (double) PROOFS,
                100 * steps.stream().filter(step -> step.rows().size() <= 2).count() / steps.size());
    }

    /** Empty if the game is won first. */
    private static Optional<Position> toOneCode(Random random) {
        Code secret = Rules.CLASSIC.randomCode(random);
        Position position = Position.none(Rules.CLASSIC);
        for (List<Code> left = BruteForce.fitting(position); left.size() > 1; left = BruteForce.fitting(position)) {
            Code guess = left.get(random.nextInt(left.size()));
            position = position.with(new Clue(guess, BruteForce.score(secret, guess)));
        }
        return Optional.of(position).filter(rows -> !rows.hasGuess(secret));
    }

    /**
     * For each position, whether it needs a search. The player guesses any code that fits. A game with a slip is played
     * until no code does, and dealt again if it is won first.
     */
    private List<Boolean> play(Rules rules, boolean slip, Random random) {
        List<Boolean> searched = new ArrayList<>();
        Code secret = rules.randomCode(random);
        int wrongRow = slip ? random.nextInt(3) : -1;
        Position position = Position.none(rules);
        for (List<Code> left = BruteForce.codes(rules); !left.isEmpty(); ) {
            Code guess = left.get(random.nextInt(left.size()));
            if (guess.equals(secret)) {
                return slip ? play(rules, true, random) : searched;
            }
            Clue honest = new Clue(guess, Scoring.STANDARD.score(secret, guess));
            Clue told = position.size() == wrongRow ? RandomPositions.slipped(honest, rules, random) : honest;
            position = position.with(told);
            left = left.stream().filter(code -> rules.fits(told, code)).toList();
            searched.add(reason(position).uses(Technique.SEARCH));
        }
        return searched;
    }

    /** Where no step is direct, or no code fits, the first comes only with the whole chain. */
    private Reasoning reason(Position position) {
        Budget budget = Budget.unlimited();
        long start = System.nanoTime();
        boolean consistent = Search.anyCode(position, budget).isPresent();
        boolean prompt =
                consistent && !Reasoner.firstSteps(position, budget).steps().isEmpty();
        double soonest = (System.nanoTime() - start) / 1e6;
        Reasoning reasoning = consistent
                ? Reasoner.towards(Knowledge.of(position, budget).orElseThrow(), position, budget)
                : Reasoner.proof(position, Explainer.conflict(position, budget), budget);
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
