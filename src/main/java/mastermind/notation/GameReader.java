package mastermind.notation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.game.SavedGame;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.typed.LineKinds;
import mastermind.notation.typed.SaveReader;
import mastermind.notation.typed.TypedReader;
import mastermind.rules.FeedbackKind;

/** Reads the games in a text of either format, one at a time. */
public final class GameReader {
    private static final Pattern ONE_INTEGER = Pattern.compile("\\s*+[-+]?\\d++\\s*+");
    private static final Pattern POSITION_START = Pattern.compile("\\s*+(1[0-6]|[1-9])\\s++-?\\d++\\s++-?\\d++\\s*+");

    private enum Shape {
        CONTEST_FILE,
        ONE_POSITION,
        TYPED
    }

    private final TextSource source;
    private final List<Note> notes = new ArrayList<>();
    private Optional<ContestReader> contest = Optional.empty();
    private Optional<SavedGame> typed = Optional.empty();
    private boolean save;

    private GameReader(TextSource source) {
        this.source = source;
    }

    /** A typed game is read whole here. A contest file is read as its positions are asked for. */
    public static GameReader open(InputStream in, ReadOptions options) throws IOException, BadInput {
        GameReader reader = new GameReader(new TextSource(in));
        reader.start(options);
        return reader;
    }

    /** The first game of a text, which must hold one. */
    public static SavedGame read(String text, ReadOptions options) throws BadInput {
        try {
            return open(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), options)
                    .next()
                    .orElseThrow(() -> new BadInput(1, InputProblem.EMPTY));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Whether the text is a save, which leaves nothing to assume. */
    public boolean isSave() {
        return save;
    }

    public List<Note> notes() {
        return List.copyOf(notes);
    }

    public Optional<SavedGame> next() throws IOException, BadInput {
        if (contest.isPresent()) {
            return contest.get().next().map(SavedGame::new);
        }
        Optional<SavedGame> game = typed;
        typed = Optional.empty();
        return game;
    }

    private void start(ReadOptions options) throws IOException, BadInput {
        Shape shape = skipTitleAndLook(options.format().equals(Optional.of(Format.CONTEST)));
        boolean oneCount = options.feedback().orElse(FeedbackKind.WHOLE) != FeedbackKind.WHOLE;
        boolean looksTyped = shape == Shape.TYPED || (oneCount && shape == Shape.ONE_POSITION);
        if (options.format().orElse(looksTyped ? Format.TYPED : Format.CONTEST) == Format.CONTEST) {
            if (oneCount) {
                throw new BadInput(BadInput.NO_LINE, InputProblem.CONTEST_IS_WHOLE);
            }
            if (options.pegs().isPresent() || options.colours().isPresent()) {
                notes.add(new Note(Note.Kind.OPTIONS_IGNORED, ""));
            }
            contest = Optional.of(new ContestReader(source, shape != Shape.ONE_POSITION, !options.noRepeats()));
            return;
        }
        List<Line> lines = new ArrayList<>();
        for (Optional<Line> line = source.readLine(); line.isPresent(); line = source.readLine()) {
            line.filter(read -> !read.isEmpty()).ifPresent(lines::add);
        }
        save = SaveReader.isSave(lines);
        typed = Optional.of(TypedReader.read(lines, save, options, notes::add));
    }

    /** Leaves the source at the first line that matters. */
    private Shape skipTitleAndLook(boolean knownContest) throws IOException, BadInput {
        try {
            Optional<Line> first = markAtContent();
            if (first.isPresent() && LineKinds.mayBeTitle(first.get()) && titleFitsWhatFollows()) {
                notes.add(new Note(
                        Note.Kind.TITLE_SKIPPED,
                        BadInput.quotable(first.get().text().strip())));
                source.reset();
                source.readLine();
            } else {
                source.reset();
            }
            return shapeFrom(markAtContent());
        } catch (BadInput bad) {
            // A contest file may be one endless line.
            if (knownContest && bad.problem() == InputProblem.TOO_LARGE) {
                return Shape.CONTEST_FILE;
            }
            throw bad;
        } finally {
            source.reset();
        }
    }

    private boolean titleFitsWhatFollows() throws IOException, BadInput {
        Optional<Line> next = source.readLine();
        return next.isPresent()
                && (next.get().isEmpty() || LineKinds.isHeader(next.get()) || shapeFrom(next) != Shape.TYPED);
    }

    /** Returns the next line that is neither empty nor a comment, with the mark before it. */
    private Optional<Line> markAtContent() throws IOException, BadInput {
        while (true) {
            source.mark();
            Optional<Line> line = source.readLine();
            if (line.isEmpty() || !(line.get().isEmpty() || LineKinds.isSkipped(line.get()))) {
                return line;
            }
        }
    }

    private Shape shapeFrom(Optional<Line> first) throws IOException, BadInput {
        String text = first.map(Line::text).orElse("");
        if (ONE_INTEGER.matcher(text).matches()) {
            return Shape.CONTEST_FILE;
        }
        Matcher start = POSITION_START.matcher(text);
        if (!start.matches()) {
            return Shape.TYPED;
        }
        Optional<Line> next = source.readLine();
        while (next.isPresent() && next.get().isEmpty()) {
            next = source.readLine();
        }
        String guess = "\\s*+(-?\\d++(\\s++|$)){" + start.group(1) + "}";
        return next.isEmpty() || next.get().text().matches(guess) ? Shape.ONE_POSITION : Shape.TYPED;
    }
}
