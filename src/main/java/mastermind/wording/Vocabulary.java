package mastermind.wording;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.ColourName;
import mastermind.game.Game;
import mastermind.game.NamedSet;
import mastermind.game.Paints;
import mastermind.game.PegLook;
import mastermind.game.PegSet;
import mastermind.rules.Feedback;
import mastermind.rules.Marks;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/**
 * The words of one board. A pattern in the bundle marks a term that differs by board, as in {@code has no [black]}, and
 * each vocabulary has its own word for it, or its own whole pattern. Arguments are never searched for terms.
 */
public enum Vocabulary {
    PLAIN,
    /** Some peg is black or white, so a key peg is always called a key peg. */
    SPELT_OUT,
    RED_KEYS,
    BULLS_AND_COWS;

    private static final ResourceBundle MESSAGES = ResourceBundle.getBundle(Words.BUNDLE, Locale.ROOT);
    private static final Map<String, MessageFormat> FORMATS = new ConcurrentHashMap<>();

    /** {@code [black/blacks]} is "black" in plain words, and otherwise the term "blacks". */
    private static final Pattern TERM = Pattern.compile("\\[([A-Za-z][a-z ]+)(?:/([a-z ]+))?]");

    private static final int DIGITS = 10;
    private static final int DIGITS_OF_A_LOCK = 3;

    /** Where pegs are {@code drawn}, a numbered one may be black or white too. */
    public static Vocabulary of(Game game, boolean drawn) {
        PegSet pegs = game.pegSet();
        if (!game.rules().secretRepeats()
                && game.rules().pegs() != DIGITS_OF_A_LOCK
                && pegs.equals(Alphabets.fromZero(DIGITS))) {
            return BULLS_AND_COWS;
        }
        if (pegs.named().filter(NamedSet::redKeys).isPresent()) {
            return RED_KEYS;
        }
        Stream<Integer> paints = drawn
                ? pegs.looks().stream().map(PegLook::paint)
                : pegs.all().stream().flatMap(symbol -> Paints.named(symbol).stream());
        return paints.anyMatch(paint -> paint == ColourName.BLACK.paint() || paint == ColourName.WHITE.paint())
                ? SPELT_OUT
                : PLAIN;
    }

    public String text(String key, Object... arguments) {
        if (arguments.length == 0) {
            return pattern(key);
        }
        MessageFormat format =
                FORMATS.computeIfAbsent(own(key), name -> new MessageFormat(pattern(key), Locale.ENGLISH));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    /** The text for one constant of a family: {@code family.the-constant}. A test sees that each constant has one. */
    public String textOf(String family, Enum<?> constant, Object... arguments) {
        return text(family + "." + Words.id(constant), arguments);
    }

    /** "4 pegs, 6 colours, blacks only". With {@code fully}, it also says so where repeats are allowed. */
    public String board(Rules rules, boolean fully) {
        String key = switch (rules.repeats()) {
            case YES -> fully ? "board.repeatsAllowed" : "board.repeats";
            case NO -> "board.noRepeats";
            case GUESSES -> "board.guessesRepeat";
        };
        String size = text(key, rules.pegs(), rules.colours());
        String board = textOf(
                "board.feedback", rules.feedback(), rules.leadingZero() ? size : text("board.noLeadingZero", size));
        return rules.scoring() == Scoring.STANDARD
                ? board
                : text("board.scored", board, textOf("scoring", rules.scoring()));
    }

    public String feedback(Feedback feedback) {
        return textOf(
                "feedback",
                feedback.kind(),
                feedback.black(),
                feedback.white(),
                feedback.total(),
                feedback.isMarks() ? marks(feedback.marks()) : "");
    }

    /** "black under slot 3 and white under slots 1 and 2". */
    private String marks(Marks marks) {
        List<String> kinds = Stream.of(Marks.Mark.BLACK, Marks.Mark.WHITE)
                .filter(mark -> !marks.slotsWith(mark).isEmpty())
                .map(mark -> text(
                        mark == Marks.Mark.BLACK ? "feedback.blackMarks" : "feedback.whiteMarks",
                        FactWords.slots(marks.slotsWith(mark)),
                        marks.slotsWith(mark).size()))
                .toList();
        return kinds.isEmpty() ? text("feedback.noMarks") : Words.list(kinds);
    }

    /** What the key pegs mean, a line for each kind that was earned. */
    public List<String> meaning(Feedback feedback) {
        String inPlace = text("score.inPlace", feedback.black());
        String misplaced = text("score.misplaced", feedback.white());
        return switch (feedback.kind()) {
            case WHOLE, SLOTS ->
                feedback.total() == 0
                        ? List.of(text("score.nothing"))
                        : Stream.of(feedback.black() > 0 ? inPlace : "", feedback.white() > 0 ? misplaced : "")
                                .filter(line -> !line.isEmpty())
                                .toList();
            case BLACK -> List.of(inPlace, text("score.restUnknown"));
            case TOTAL -> List.of(text("score.total", feedback.total()), text("score.eitherKind"));
            case UNKNOWN -> List.of(text("score.unknown"));
        };
    }

    private String pattern(String key) {
        String pattern = MESSAGES.getString(MESSAGES.containsKey(own(key)) ? own(key) : key);
        return pattern.indexOf('[') < 0 ? pattern : TERM.matcher(pattern).replaceAll(this::word);
    }

    private String word(MatchResult term) {
        String plain = term.group(1);
        String key = own("term."
                + Objects.requireNonNullElse(term.group(2), plain)
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '-'));
        String word = MESSAGES.containsKey(key) ? MESSAGES.getString(key) : plain;
        return Character.isUpperCase(plain.charAt(0)) ? Words.capitalised(word) : word;
    }

    private String own(String key) {
        return key + "@" + Words.id(this);
    }
}
