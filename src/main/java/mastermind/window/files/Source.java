package mastermind.window.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import mastermind.assumptions.Assumptions;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.paste.GameRead;
import mastermind.notation.save.SaveReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.ReadOptions;
import mastermind.solver.search.Budget;

/** A source is a text that can be read again. One that can be edited has its {@code text}. */
record Source(String name, Opener opener, Optional<String> file, Optional<String> text) {
    /** A text with more characters than this cannot be edited, because a text area would be slow. */
    private static final int LONGEST_EDITED = 100_000;

    interface Opener {
        InputStream open() throws IOException;
    }

    /** This is the chosen game of a text, with its number from 1, and how many games the text holds. */
    record Read(Assumptions made, int position, int positions, GameReader.Kind kind) {
        SavedGame chosen() {
            return made.read().saved();
        }

        /** A save or a challenge leaves nothing to assume. */
        boolean isComplete() {
            return kind == GameReader.Kind.SAVE || kind == GameReader.Kind.CHALLENGE;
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

    /** Returns the source with its file's text loaded, if that text is short and is not a saved game. */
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

    Source withText(String changed) {
        return new Source(name, opener, file, Optional.of(changed));
    }

    /**
     * Reads the whole text, so that a fault anywhere in it is found. The first game with a question takes the place of
     * the wanted one.
     */
    Read read(ReadOptions options, int wanted, Budget budget) throws IOException, BadInput {
        NavigableMap<Integer, Assumptions> kept = new TreeMap<>();
        AtomicInteger positions = new AtomicInteger();
        GameReader.Kind kind = visit(options, game -> {
            budget.check();
            Assumptions made = Assumptions.check(game, budget);
            boolean settled =
                    kept.values().stream().allMatch(earlier -> earlier.open().isEmpty());
            if ((positions.incrementAndGet() == wanted || !made.open().isEmpty()) && settled) {
                kept.put(positions.get(), made);
            }
            return true;
        });
        if (kept.isEmpty()) {
            throw positions.get() == 0
                    ? new BadInput(1, InputProblem.EMPTY)
                    : new BadInput(BadInput.NO_LINE, InputProblem.NO_SUCH_POSITION, positions.get());
        }
        return new Read(kept.lastEntry().getValue(), kept.lastKey(), positions.get(), kind);
    }

    /** Returns the game with this number, from 1, and reads no further. */
    GameRead game(int wanted) throws IOException, BadInput {
        List<GameRead> found = new ArrayList<>();
        AtomicInteger passed = new AtomicInteger();
        visit(ReadOptions.NOTHING, game -> passed.incrementAndGet() < wanted || !found.add(game));
        return found.stream()
                .findAny()
                .orElseThrow(() -> new BadInput(BadInput.NO_LINE, InputProblem.NO_SUCH_POSITION, passed.get()));
    }

    /** Passes each game to the visitor, which says whether to go on. Only one game is in memory at a time. */
    GameReader.Kind visit(ReadOptions options, Predicate<GameRead> visitor) throws IOException, BadInput {
        try (InputStream in = text.isPresent() ? InputStream.nullInputStream() : opener.open()) {
            GameReader reader = text.isPresent() ? GameReader.open(text.get(), options) : GameReader.open(in, options);
            Optional<GameRead> next = reader.nextRead();
            while (next.isPresent() && visitor.test(next.get())) {
                next = reader.nextRead();
            }
            return reader.kind();
        }
    }
}
