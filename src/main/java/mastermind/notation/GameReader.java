package mastermind.notation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.paste.GameRead;
import mastermind.notation.paste.LineKinds;
import mastermind.notation.paste.SeveralGames;
import mastermind.notation.paste.TypedReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.save.SaveReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.rules.FeedbackKind;

/**
 * This class reads the games in a text one at a time. The text may be a contest file, typed games, a save or a message
 * with challenges.
 */
public final class GameReader {
    private static final Pattern ONE_INTEGER = Pattern.compile("\\s*+[-+]?\\d++\\s*+");
    private static final Pattern POSITION_START = Pattern.compile("\\s*+(1[0-6]|[1-9])\\s++-?\\d++\\s++-?\\d++\\s*+");

    public enum Kind {
        CONTEST,
        TYPED,
        SAVE,
        CHALLENGE
    }

    private enum Shape {
        CONTEST_FILE,
        ONE_POSITION,
        TYPED
    }

    private final TextSource source;

    /** These are the notes about a contest file, which are handed out with its first position. */
    private final List<Note> notes = new ArrayList<>();

    /** These are the lines that were read before the first line that shows the format. */
    private final List<Line> passed = new ArrayList<>();

    private Optional<ContestReader> contest = Optional.empty();
    private final Deque<GameRead> waiting = new ArrayDeque<>();

    /** These are the parts of a typed text that are still to be read, each with its own headers. */
    private final Deque<List<Line>> unread = new ArrayDeque<>();

    private final ReadOptions options;
    private Kind kind = Kind.TYPED;

    private GameReader(TextSource source, ReadOptions options) {
        this.source = source;
        this.options = options;
    }

    /**
     * Opens a reader on the stream. A save or a challenge is read at once. Typed games, and the positions of a contest
     * file, are read as they are asked for.
     */
    public static GameReader open(InputStream in, ReadOptions options) throws IOException, BadInput {
        return open(new TextSource(in, DecodingReader::new), options);
    }

    public static GameReader open(String text, ReadOptions options) throws IOException, BadInput {
        return open(
                new TextSource(
                        new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                        in -> new InputStreamReader(in, StandardCharsets.UTF_8)),
                options);
    }

    private static GameReader open(TextSource source, ReadOptions options) throws IOException, BadInput {
        GameReader reader = new GameReader(source, options);
        reader.start();
        return reader;
    }

    /** Returns the first game of a text, and throws if the text holds none. */
    public static SavedGame read(String text, ReadOptions options) throws BadInput {
        try {
            return open(text, options).next().orElseThrow(() -> new BadInput(1, InputProblem.EMPTY));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the next game as far as it can be read, with all that is still to be asked about it. */
    public Optional<GameRead> nextRead() throws IOException, BadInput {
        if (contest.isPresent()) {
            List<Note> told = List.copyOf(notes);
            notes.clear();
            return contest.get().next().map(game -> GameRead.whole(new SavedGame(game), told));
        }
        if (waiting.isEmpty() && !unread.isEmpty()) {
            waiting.addAll(TypedReader.read(unread.remove(), options));
        }
        return Optional.ofNullable(waiting.poll());
    }

    /** Returns the next game. Any open question about it is thrown as a fault. */
    public Optional<SavedGame> next() throws IOException, BadInput {
        Optional<GameRead> next = nextRead();
        return next.isEmpty() ? Optional.empty() : Optional.of(next.get().settled());
    }

    private void start() throws IOException, BadInput {
        Shape shape = skipTitleAndLook(options.format().equals(Optional.of(Format.CONTEST)));
        boolean oneCount = options.rules().told() != FeedbackKind.WHOLE;
        boolean looksTyped = shape == Shape.TYPED || (oneCount && shape == Shape.ONE_POSITION);
        if (options.format().orElse(looksTyped ? Format.TYPED : Format.CONTEST) == Format.CONTEST) {
            if (oneCount) {
                throw new BadInput(BadInput.NO_LINE, InputProblem.CONTEST_IS_WHOLE);
            }
            if (options.pegs().isPresent() || options.colours().isPresent()) {
                notes.add(new Note(Note.Kind.OPTIONS_IGNORED, ""));
            }
            passed.stream()
                    .filter(line -> !LineKinds.isBlank(line) && !line.isComment())
                    .forEach(title ->
                            notes.add(0, new Note(Note.Kind.TITLE_SKIPPED, title.text(), List.of(title.number()))));
            kind = Kind.CONTEST;
            contest = Optional.of(new ContestReader(source, shape != Shape.ONE_POSITION, options.rules()));
            return;
        }
        passed.addAll(restOfLines());
        if (passed.stream().anyMatch(SaveReader::isVersionLine)) {
            kind = Kind.SAVE;
            add(SaveReader.read(passed));
        } else if (passed.stream().filter(line -> !line.isComment()).anyMatch(line -> Challenge.isIn(line.text()))) {
            kind = Kind.CHALLENGE;
            for (Game game : Challenge.gamesIn(passed.stream().map(Line::text).collect(Collectors.joining("\n")))) {
                add(new SavedGame(game));
            }
        } else {
            unread.addAll(SeveralGames.in(passed));
        }
    }

    /**
     * Queues a game from a save or a challenge. If any options were given, only a typed copy of its rows is queued,
     * read under those options.
     */
    private void add(SavedGame saved) throws BadInput {
        waiting.add(GameRead.whole(
                options.equals(ReadOptions.NOTHING)
                        ? saved
                        : read(GameWriter.copy(saved.game(), Format.TYPED), options),
                List.of()));
    }

    private List<Line> restOfLines() throws IOException, BadInput {
        List<Line> lines = new ArrayList<>();
        for (Optional<Line> line = source.readLine(); line.isPresent(); line = source.readLine()) {
            keep(line.get(), lines);
        }
        return lines;
    }

    /** Adds the line to the list, but keeps only one of a run of empty lines. */
    private static void keep(Line line, List<Line> lines) {
        if (!line.isEmpty() || lines.isEmpty() || !lines.get(lines.size() - 1).isEmpty()) {
            lines.add(line);
        }
    }

    /**
     * Skips comments and a title, and returns the shape of the text that follows. It leaves the source at the first
     * line of that text.
     */
    private Shape skipTitleAndLook(boolean knownContest) throws IOException, BadInput {
        try {
            Optional<Line> first = markAtContent();
            if (first.isPresent() && LineKinds.mayBeTitle(first.get())) {
                passed.add(first.get());
                first = markAtContent();
            }
            return shapeFrom(first);
        } catch (BadInput bad) {
            // A contest file may be a single line that is too long to hold.
            if (knownContest && bad.problem() == InputProblem.TOO_LARGE) {
                return Shape.CONTEST_FILE;
            }
            throw bad;
        } finally {
            source.reset();
        }
    }

    /** Returns the next line that is neither blank nor a comment, and leaves the source's mark just before it. */
    private Optional<Line> markAtContent() throws IOException, BadInput {
        while (true) {
            source.mark();
            Optional<Line> line = source.readLine();
            if (line.isEmpty() || !(LineKinds.isBlank(line.get()) || LineKinds.isComment(line.get()))) {
                return line;
            }
            keep(line.get(), passed);
        }
    }

    private Shape shapeFrom(Optional<Line> first) throws IOException, BadInput {
        String text = first.map(Line::text).orElse("");
        if (ONE_INTEGER.matcher(text).matches()) {
            return startsTypedGame(first.orElseThrow()) ? Shape.TYPED : Shape.CONTEST_FILE;
        }
        Matcher start = POSITION_START.matcher(text);
        if (!start.matches()) {
            return Shape.TYPED;
        }
        Optional<Line> next = nextFilledLine();
        String guess = "\\s*+(-?\\d++(\\s++|$)){" + start.group(1) + "}";
        return next.isEmpty() || next.get().text().matches(guess) ? Shape.ONE_POSITION : Shape.TYPED;
    }

    /**
     * Returns whether a lone number starts a typed game, as its count of rows or as its first guess. A text that can be
     * read as a contest file is always taken for one.
     */
    private boolean startsTypedGame(Line number) throws IOException, BadInput {
        try {
            Optional<Line> next = nextFilledLine();
            if (next.isEmpty() || POSITION_START.matcher(next.get().text()).matches()) {
                return false;
            }
            List<Line> following =
                    Stream.concat(next.stream(), restOfLines().stream()).toList();
            return LineKinds.isTyped(number, following) && !readsAsContest();
        } catch (BadInput tooLargeOrBinary) {
            return false;
        }
    }

    private boolean readsAsContest() throws IOException {
        source.rewind();
        try {
            ContestReader trial = new ContestReader(source, true, StatedRules.NOTHING);
            Optional<Game> position;
            do {
                position = trial.next();
            } while (position.isPresent());
            return true;
        } catch (BadInput bad) {
            return false;
        }
    }

    private Optional<Line> nextFilledLine() throws IOException, BadInput {
        Optional<Line> next = source.readLine();
        while (next.isPresent() && next.get().isEmpty()) {
            next = source.readLine();
        }
        return next;
    }

    /**
     * Returns the characters of a file, decoded as they would be for reading a game. Returns nothing if there are more
     * than {@code longest}.
     */
    public static Optional<String> text(InputStream in, int longest) throws IOException, BadInput {
        TextSource source = new TextSource(in, DecodingReader::new);
        StringBuilder text = new StringBuilder();
        for (int next = source.read(); next != TextSource.END && text.length() <= longest; next = source.read()) {
            text.append((char) next);
        }
        return Optional.of(text.toString()).filter(whole -> whole.length() <= longest);
    }
}
