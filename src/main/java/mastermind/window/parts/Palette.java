package mastermind.window.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.ColourName;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.PegLook;
import mastermind.game.PegSet;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.wording.ColourWords;
import mastermind.wording.Language;
import mastermind.wording.Names;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** A palette holds the face of each colour of one game. */
public record Palette(List<Face> all) {
    /** A game of digits has no colours, so all its pegs have this one pale paint. */
    private static final int PLAIN_DIGIT = 0xfffdf6;

    private static final int LONGEST_LABEL = 3;

    private record Source(PegSet set, Rules rules, Language language) {}

    /**
     * The last palette is kept, because every presenter asks for it at every change, and a hundred faces take long to
     * make.
     */
    private static final AtomicReference<Optional<Map.Entry<Source, Palette>>> LAST =
            new AtomicReference<>(Optional.empty());

    public static Palette of(Game game) {
        Source source = new Source(game.pegSet(), game.rules(), Language.inUse());
        return LAST.updateAndGet(last -> last.filter(made -> made.getKey().equals(source))
                        .or(() -> Optional.of(Map.entry(source, made(game)))))
                .orElseThrow()
                .getValue();
    }

    static Palette made(Game game) {
        PegSet set = game.pegSet();
        List<PegLook> looks = set.looks();
        List<String> labels = labels(set, looks);
        boolean digits = Vocabulary.of(game) == Vocabulary.DIGITS;
        return new Palette(IntStream.range(0, set.size())
                .mapToObj(colour -> digits
                        ? new Face(colour, set.of(colour), set.of(colour), PLAIN_DIGIT)
                        : new Face(
                                colour,
                                labels.get(colour),
                                spokenName(looks.get(colour)),
                                looks.get(colour).paint()))
                .toList());
    }

    public Face of(int colour) {
        return colour == Draft.EMPTY ? Face.EMPTY : all.get(colour);
    }

    public List<Face> of(Code code) {
        return code.colours().mapToObj(this::of).toList();
    }

    public List<Face> of(Draft draft) {
        return draft.colours().stream().map(this::of).toList();
    }

    /** Returns the text with a peg in the place of each colour that is written as {@link Names#onScreen} writes it. */
    public Sentence sentence(String said) {
        List<Sentence.Piece> parts = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < said.length(); at = said.offsetByCodePoints(at, 1)) {
            OptionalInt colour = Names.colourOf(said.codePointAt(at));
            if (colour.isPresent()) {
                parts.add(new Sentence.Piece(said.substring(from, at), Optional.of(of(colour.getAsInt()))));
                from = at + 1;
            }
        }
        if (from < said.length()) {
            parts.add(new Sentence.Piece(said.substring(from), Optional.empty()));
        }
        return new Sentence(parts);
    }

    public static String spoken(List<Face> pegs) {
        return Words.items(pegs.stream().map(Face::name).toList());
    }

    /**
     * Returns the name to speak for a peg. A number is spoken with the name of its paint, if that has one, so that a
     * player who listens can talk about the pegs with one who looks.
     */
    private static String spokenName(PegLook look) {
        if (!look.name().chars().allMatch(Character::isDigit)) {
            return ColourWords.shown(look.name());
        }
        return Arrays.stream(ColourName.values())
                .filter(known -> known.paint() == look.paint())
                .findFirst()
                .map(known -> Words.text("peg.numbered", ColourWords.shown(known.word()), look.name()))
                .orElse(look.name());
    }

    /**
     * Returns the labels of the pegs. They are the symbols if those are short and are not emoji, which a font may lack.
     * Otherwise they are the first letters of the names if those differ, and else numbers.
     */
    private static List<String> labels(PegSet set, List<PegLook> looks) {
        if (set.all().stream()
                .allMatch(symbol -> symbol.length() <= LONGEST_LABEL
                        && ColourName.byEmoji(symbol).isEmpty())) {
            return set.all();
        }
        List<String> names = looks.stream().map(Palette::typeableName).toList();
        List<String> starts = names.stream()
                .flatMap(name -> ownStart(name, names).stream())
                .map(start -> Alphabets.casedLike("Aa", start))
                .toList();
        return starts.size() == names.size()
                ? starts
                : Alphabets.fromOne(set.size()).all();
    }

    /** A peg is typed by its label, so a translated name that needs an input method is passed over. */
    private static String typeableName(PegLook look) {
        String shown = ColourWords.shown(look.name());
        return (Character.isIdeographic(shown.charAt(0)) ? look.name() : shown).toLowerCase(Locale.ROOT);
    }

    private static Optional<String> ownStart(String name, List<String> names) {
        return IntStream.rangeClosed(1, Math.min(LONGEST_LABEL, name.codePointCount(0, name.length())))
                .mapToObj(length -> name.substring(0, name.offsetByCodePoints(0, length)))
                .filter(start -> !start.contains(" ")
                        && names.stream()
                                        .filter(other -> other.startsWith(start))
                                        .count()
                                == 1)
                .findFirst();
    }
}
