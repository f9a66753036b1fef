package mastermind.window.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.game.NamedSet;
import mastermind.game.Paints;
import mastermind.game.PegLook;
import mastermind.rules.Rules;
import mastermind.window.parts.Face;
import mastermind.window.parts.FormWriter;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.ColourWords;
import mastermind.wording.Names;

/**
 * This form makes and changes a peg set. A usual set can only be copied, and the player's own can also be changed or
 * deleted.
 */
final class PegSetForm extends FormWriter {
    /** This is a peg as it is being edited. Unlike a {@link PegLook}, it may still lack a name. */
    private record DraftPeg(String name, int paint) {}

    private static final int LONGEST_NAME = 40;

    private final PegSets sets;
    private final List<DraftPeg> pegs = new ArrayList<>();
    private NamedSet source;
    private String title;
    private boolean redKeys;

    PegSetForm(Shared shared) {
        super(shared, "peg-set");
        sets = new PegSets(shared);
        load(game.pegSet()
                .named()
                .filter(sets.all()::contains)
                .orElse(sets.all().get(0)));
    }

    @Override
    protected void write() {
        palette = new Palette(IntStream.range(0, pegs.size())
                .mapToObj(at -> new Face(
                        at,
                        String.valueOf(at + 1),
                        pegs.get(at).name(),
                        pegs.get(at).paint()))
                .toList());
        title("set.editor");
        ask(
                "set.edit",
                menu(
                        "source",
                        sets.all(),
                        source,
                        set -> isOwn(set) ? set.title() : text("set.copyOf", UsualSet.titleOf(set)),
                        this::load));
        ask("set.name", title, typed -> title = typed);
        ask(
                "set.keys",
                menu(
                        "keys",
                        List.of(false, true),
                        redKeys,
                        red -> text(red ? "set.redKeys" : "set.blackKeys"),
                        chosen -> redKeys = chosen));
        body.add(table(
                5, IntStream.range(0, pegs.size()).boxed().flatMap(this::cells).toList()));
        body.add(line(
                muted(text("set.holeTip")),
                button("set.add", this::addPeg).enabledIf(pegs.size() < Rules.MAX_COLOURS)));
        finish(problem(), "set.save", this::save);
        if (isOwn(source)) {
            foot.add(button("set.delete", () -> {
                shared.preferences().change(settings -> settings.withoutPegSet(source.title()));
                load(sets.all().get(0));
            }));
        }
    }

    private void load(NamedSet set) {
        source = set;
        redKeys = set.redKeys();
        title = isOwn(set)
                ? set.title()
                : text("set.fresh", shared.settings().pegSets().size() + 1);
        pegs.clear();
        set.pegs()
                .forEach(look -> pegs.add(
                        new DraftPeg(isOwn(set) ? look.name() : ColourWords.shown(look.name()), look.paint())));
    }

    private boolean isOwn(NamedSet set) {
        return shared.settings().pegSets().contains(set);
    }

    /**
     * Returns the line of one peg. A name that stands for a colour, or for the empty hole, gives the peg that paint.
     */
    private Stream<Part> cells(int at) {
        DraftPeg peg = pegs.get(at);
        return Stream.of(
                plain(Names.drawn(at)),
                new Part.Field(
                        "peg-name-" + (at + 1),
                        text("set.pegName", at + 1),
                        Part.Field.Kind.LINE,
                        peg.name(),
                        List.of(),
                        name -> pegs.set(
                                at,
                                new DraftPeg(
                                        name,
                                        Paints.named(
                                                        name.strip().equalsIgnoreCase(text("peg.empty"))
                                                                ? "empty"
                                                                : name.strip())
                                                .orElse(
                                                        peg.paint() == PegLook.HOLE
                                                                ? Paints.numbered(at)
                                                                : peg.paint())))),
                peg.paint() == PegLook.HOLE
                        ? plain("")
                        : new Part.Field(
                                "peg-paint-" + (at + 1),
                                text("set.pegPaint", at + 1),
                                Part.Field.Kind.PAINT,
                                String.valueOf(peg.paint()),
                                List.of(),
                                paint -> pegs.set(at, new DraftPeg(peg.name(), Integer.parseInt(paint)))),
                button("set.up", () -> Collections.swap(pegs, at, at - 1), at + 1)
                        .styled("sign")
                        .showing(plain("↑"))
                        .enabledIf(at > 0),
                button("set.remove", () -> pegs.remove(at), at + 1)
                        .styled("sign")
                        .showing(plain("×"))
                        .enabledIf(pegs.size() > 1));
    }

    /** Adds a peg of a colour that the set lacks, or a nameless one when the named colours run out. */
    private void addPeg() {
        pegs.add(Stream.of(ColourName.values())
                .filter(colour -> pegs.stream()
                        .noneMatch(peg ->
                                peg.paint() == colour.paint() || peg.name().equalsIgnoreCase(colour.word())))
                .map(colour -> new DraftPeg(ColourWords.shown(colour.word()), colour.paint()))
                .findFirst()
                .orElse(new DraftPeg("", Paints.numbered(pegs.size()))));
    }

    /** Returns the first thing that is wrong with the set, or an empty text. */
    private String problem() {
        String own = title.strip();
        if (own.isEmpty() || own.length() > LONGEST_NAME) {
            return text("set.badTitle", LONGEST_NAME);
        }
        if (sets.all().stream()
                .anyMatch(set -> set.title().equalsIgnoreCase(own) && !(isOwn(set) && set.equals(source)))) {
            return text("set.titleTaken", own);
        }
        Set<String> taken = new HashSet<>();
        for (DraftPeg peg : pegs) {
            String name = peg.name().strip();
            if (name.isEmpty() || name.length() > LONGEST_NAME) {
                return text("set.badName", taken.size() + 1, LONGEST_NAME);
            }
            if (!taken.add(name.toLowerCase(Locale.ROOT))) {
                return text("set.nameTwice", name);
            }
        }
        return pegs.stream().filter(peg -> peg.paint() == PegLook.HOLE).count() > 1 ? text("set.twoHoles") : "";
    }

    private void save() {
        NamedSet made = new NamedSet(
                title.strip(),
                pegs.stream()
                        .map(peg -> new PegLook(peg.name().strip(), peg.paint()))
                        .toList(),
                redKeys);
        String replaced = source.title();
        shared.preferences().change(settings -> settings.withoutPegSet(replaced).withPegSet(made));
        sets.use(made);
    }
}
