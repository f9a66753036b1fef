package mastermind.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Position;
import mastermind.solver.Verdict;
import mastermind.solver.search.Budget;
import mastermind.testing.Texts;
import mastermind.testing.Verdicts;

/** Our solver beside CP-SAT and the textbook search, on one thread. Stops if any two answers differ. */
final class SolverBench {
    private static final Path HUNTED = Path.of("src/bench/hunted.in");

    private static final int SAMPLE = 12;
    private static final int FRESH = 2000;
    private static final long TEXTBOOK_NANOS = 500_000_000;

    private final List<Double> ratios = new ArrayList<>();
    private double ourWorst;
    private double cpSatWorst;

    private SolverBench() {}

    public static void main(String[] arguments) {
        Map<String, List<Position>> families = new LinkedHashMap<>();
        Texts.files(Texts.RESOURCES, "positions/.*\\.in")
                .forEach(file -> families.put(file.getFileName().toString().replace(".in", ""), Texts.positions(file)));
        warmUp();
        SolverBench bench = new SolverBench();
        System.out.println("Milliseconds: median / 99th percentile / worst / total. The peers get " + SAMPLE
                + " positions of each file.\n");
        System.out.println(
                "| Family | Ours, whole file | Ours, 2,000 fresh | CP-SAT | Times ours | Textbook | Unanswered |\n|---|---|---|---|---|---|---|");
        families.forEach(bench::measure);
        System.out.printf(
                "%nCP-SAT over ours, as the geometric mean over the families: %.0f; the least: %.0f%n",
                Math.exp(bench.ratios.stream().mapToDouble(Math::log).average().orElseThrow()),
                Collections.min(bench.ratios));
        System.out.printf(
                "Worst: CP-SAT on its sample %.0f ms, ours on every file and fresh position %.1f ms, ratio %.1f%n%n",
                bench.cpSatWorst, bench.ourWorst, bench.cpSatWorst / bench.ourWorst);
        new SolverBench().measure("hunted", Texts.positions(HUNTED));
    }

    private static void warmUp() {
        Families families = new Families(-1);
        for (int round = 0; round < 500; round++) {
            Families.NAMES.forEach(family -> ours(families.next(family)));
        }
        CpSatPeer.smallest(families.next("table"));
    }

    private void measure(String family, List<Position> positions) {
        Timings whole = new Timings();
        Timings ours = new Timings();
        Timings cpSat = new Timings();
        Timings textbook = new Timings();
        int stride = Math.max(1, positions.size() / SAMPLE);
        Map<Position, Verdict> sample = new LinkedHashMap<>();
        for (int at = 0; at < positions.size(); at++) {
            Position position = positions.get(at);
            if (at % stride == 0 && at / stride < SAMPLE) {
                sample.put(position, whole.time(() -> ours.time(() -> ours(position))));
            } else {
                whole.time(() -> ours(position));
            }
        }
        int unanswered = 0;
        for (Map.Entry<Position, Verdict> asked : sample.entrySet()) {
            Position position = asked.getKey();
            agree(asked.getValue(), cpSat.time(() -> CpSatPeer.smallest(position)), position);
            long start = System.nanoTime();
            Verdict plain = textbook.time(() ->
                    TextbookPeer.smallest(position, Budget.until(() -> System.nanoTime() - start > TEXTBOOK_NANOS)));
            unanswered += agree(asked.getValue(), plain, position) ? 0 : 1;
        }
        Optional<Timings> fresh =
                Optional.of(family).filter(Families.NAMES::contains).map(SolverBench::fresh);
        ratios.add(cpSat.total() / ours.total());
        ourWorst = Math.max(
                ourWorst, Math.max(whole.worst(), fresh.map(Timings::worst).orElse(0.0)));
        cpSatWorst = Math.max(cpSatWorst, cpSat.worst());
        System.out.printf(
                "| %s | %s | %s | %s | %.0f | %s | %d |%n",
                family,
                whole,
                fresh.map(Timings::toString).orElse(""),
                cpSat,
                cpSat.total() / ours.total(),
                textbook,
                unanswered);
    }

    private static Timings fresh(String family) {
        Families families = new Families(family.hashCode());
        Timings timings = new Timings();
        for (int count = 0; count < FRESH; count++) {
            Position position = families.next(family);
            timings.time(() -> ours(position));
        }
        return timings;
    }

    static Verdict ours(Position position) {
        return Verdicts.of(position, Budget.unlimited());
    }

    /** False if the peer ran out of time. */
    private static boolean agree(Verdict ours, Verdict theirs, Position position) {
        if (!ours.equals(theirs) && !(theirs instanceof Verdict.Undecided)) {
            throw new AssertionError(ours + " but " + theirs + " for " + position);
        }
        return ours.equals(theirs);
    }
}
