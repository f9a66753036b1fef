package mastermind.presenter.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.save.SaveReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.GameRead;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.ReadOptions;

/** A text that can be read again, each time an assumption about it changes. One that can be edited has its {@code text}. */
record Source(String name, Opener opener, Optional<String> file, Optional<String> text) {
    /** A text area is slow with more. */
    private static final int LONGEST_EDITED = 100_000;

    interface Opener {
        InputStream open() throws IOException;
    }

    /**
     * The chosen game of a text, and how many it holds.
     *
     * @param skipped the lines that were skipped, in any of its games
     */
    record Read(GameRead game, int position, int positions, GameReader.Kind kind, Set<Long> skipped) {
        SavedGame chosen() {
            return game.saved();
        }

        /** A save or a challenge leaves nothing to assume. */
        boolean isComplete() {
            return kind == GameReader.Kind.SAVE || kind == GameReader.Kind.CHALLENGE;
        }

        Read with(Game changed) {
            return new Read(
                    new GameRead(new SavedGame(changed), game.notes(), game.unstated()),
                    position,
                    positions,
                    kind,
                    skipped);
        }
    }

    /** A name that this system cannot spell fails when it is read, like any other that cannot be opened. */
    static Source of(String file) {
        return new Source(
                new File(file).getName(),
                () -> Files.newInputStream(Path.of(file)),
                Optional.of(file),
                Optional.empty());
    }

    static Source of(String name, String text) {
        return new Source(name, InputStream::nullInputStream, Optional.empty(), Optional.of(text));
    }

    Optional<String> editable() {
        return text.filter(whole -> whole.length() <= LONGEST_EDITED);
    }

    /** With a file's text, if that is short and no save. */
    Source loaded() throws IOException {
        if (text.isPresent()) {
            return this;
        }
        try (InputStream in = opener.open()) {
            return new Source(
                    name,
                    opener,
                    file,
                    GameReader.text(in, LONGEST_EDITED)
                            .filter(whole ->
                                    whole.lines().noneMatch(line -> SaveReader.isVersionLine(Line.cleaned(1, line)))));
        } catch (BadInput notText) {
            return this;
        }
    }

    /** A line that is not to be used is emptied, and one that is to be used is no comment. */
    Source using(Map<Long, Boolean> used) {
        return used.isEmpty()
                ? this
                : new Source(name, opener, file, text.map(whole -> {
                    List<String> lines = new ArrayList<>(lines(whole));
                    used.forEach((line, use) -> lines.set(
                            line.intValue() - 1,
                            use ? lines.get(line.intValue() - 1).replaceFirst("^\\s*+#++", "") : ""));
                    return String.join("\n", lines);
                }));
    }

    /** Goes on through the rest of the text, so that a fault anywhere in it is found, unless it has had {@code enough}. */
    Read read(ReadOptions options, int wanted, BooleanSupplier enough) throws IOException, BadInput {
        List<GameRead> chosen = new ArrayList<>();
        Set<Long> skipped = new HashSet<>();
        AtomicInteger positions = new AtomicInteger();
        GameReader.Kind kind = visit(options, game -> {
            if (positions.incrementAndGet() == wanted) {
                chosen.add(game);
            }
            game.notes().forEach(note -> skipped.addAll(note.lines()));
            return positions.get() < wanted || !enough.getAsBoolean();
        });
        if (chosen.isEmpty()) {
            throw positions.get() == 0
                    ? new BadInput(1, InputProblem.EMPTY)
                    : new BadInput(BadInput.NO_LINE, InputProblem.NO_SUCH_POSITION, positions.get());
        }
        return new Read(chosen.get(0), wanted, positions.get(), kind, skipped);
    }

    /** Holds one game at a time. The visitor says whether to go on. */
    GameReader.Kind visit(ReadOptions options, Predicate<GameRead> visitor) throws IOException, BadInput {
        try (InputStream in = text.isPresent() ? InputStream.nullInputStream() : opener.open()) {
            GameReader reader = text.isPresent() ? GameReader.open(text.get(), options) : GameReader.open(in, options);
            Optional<GameReader.Arrived> next = reader.nextArrived();
            while (next.isPresent() && visitor.test(next.get().read(() -> {}))) {
                next = reader.nextArrived();
            }
            return reader.kind();
        }
    }

    /** Empty ones too, even at the end. */
    static List<String> lines(String text) {
        return List.of(text.split("\\R", -1));
    }
}
