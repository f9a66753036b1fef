package mastermind.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Result;
import mastermind.rules.Rules;
import mastermind.store.Store;
import mastermind.testing.Results;

/** A data folder with results, so that the statistics have something to show. */
final class MadeUpResults {
    private MadeUpResults() {}

    static Path homeIn(Path folder, Rules rules) throws IOException {
        Path home = Files.createTempDirectory(folder, "home");
        Random random = new Random(3);
        try (Store store = new Store(home, problem -> {})) {
            for (int game = 0; game < 30; game++) {
                int guesses = 2 * rules.pegs() - 5 + random.nextInt(3) + random.nextInt(4);
                store.record(Results.ofGame(game, rules, Maker.HONEST, game % 10 > 0, guesses, game % 4 == 0)
                        .withLost(random.nextDouble() * (1.5 - game / 30.0)));
            }
            for (int day = 1; day <= 24; day++) {
                Daily daily = new Daily(
                        Daily.Kind.CODE, LocalDate.now(ZoneId.systemDefault()).minusDays(day));
                if (day % 9 > 0) {
                    store.record(Results.ofGame(
                            daily.id(), Rules.CLASSIC, Maker.HONEST, day != 13, 4 + random.nextInt(3), false));
                }
                store.record(ratedPuzzle(100 + day, 800 + 15 * day, random));
            }
        }
        return home;
    }

    private static Result ratedPuzzle(long id, int difficulty, Random random) {
        Set<Lesson> needed = Stream.of(Lesson.values())
                .filter(lesson -> lesson.isPuzzle() && lesson.number() < 10 && random.nextBoolean())
                .collect(Collectors.toSet());
        return new Result(
                id,
                Rules.CLASSIC,
                Optional.of(Level.MEDIUM),
                Result.Outcome.WON,
                random.nextInt(4) == 0 ? 2 : 1,
                false,
                OptionalDouble.empty(),
                List.of(),
                Optional.of(new Grading(difficulty, needed)),
                false,
                "");
    }
}
