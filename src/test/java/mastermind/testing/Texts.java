package mastermind.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.wording.InputWords;

/** Boards as text, and the test resources. */
public final class Texts {
    public static final Path RESOURCES = Path.of("src/test/resources");

    private Texts() {}

    /** Lines may be divided by " / ". */
    public static Game game(String text) {
        try {
            return GameReader.read(text.replace(" / ", "\n"), ReadOptions.NOTHING)
                    .game();
        } catch (BadInput bad) {
            throw new AssertionError(InputWords.error(bad));
        }
    }

    public static Position position(String text) {
        return game(text).position();
    }

    /** From digits that count from 1. */
    public static Code code(String digits) {
        return Code.of(digits.chars().map(digit -> digit - '1').toArray());
    }

    public static List<Position> positions(String family) {
        return positions(RESOURCES.resolve("positions/" + family + ".in"));
    }

    public static List<Position> positions(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            GameReader reader = GameReader.open(in, ReadOptions.NOTHING);
            List<Position> positions = new ArrayList<>();
            for (Optional<SavedGame> next = reader.next(); next.isPresent(); next = reader.next()) {
                positions.add(next.get().game().position());
            }
            return positions;
        } catch (IOException | BadInput failure) {
            throw new AssertionError(file.toString(), failure);
        }
    }

    public static List<Path> files(Path folder, String pattern) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> folder.relativize(file)
                            .toString()
                            .replace('\\', '/')
                            .matches(pattern))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the rows of a text in its own symbols, whatever colours it is taken to have. */
    public static List<String> rows(String text) {
        Game game = game(text);
        return game.position().rows().stream()
                .map(clue -> game.pegSet().of(clue.guess()) + " | " + KeysText.write(clue.feedback()))
                .toList();
    }

    /** Returns the first group of every match of the pattern. */
    public static Set<String> found(String source, String pattern) {
        return Pattern.compile(pattern)
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }
}
