package mastermind.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * This class chooses the paint for each peg of a set. Numbers and plain letters get the familiar colours. In a set of
 * names, a name that is not known gets a neutral tone, because any real colour might contradict the name.
 */
public final class Paints {
    private static final int FAMILIAR = 10;
    /**
     * Hues advance by this angle, so that successive colours are far apart on the colour wheel and no hue comes twice.
     */
    private static final double GOLDEN_ANGLE = 137.508;

    private static final double[][] SATURATION_AND_BRIGHTNESS = {{0.75, 0.9}, {0.35, 0.97}, {0.8, 0.52}};
    private static final double[][] NEUTRAL_TONES = {{0.14, 0.78}, {0.2, 0.42}, {0.16, 0.62}, {0.1, 0.9}};
    private static final Pattern HOLE_NAME = Pattern.compile("(?i)empty|blank|hole|none|gap|empty hole|no peg");
    private static final Pattern SHADED = Pattern.compile("(?i)(light|pale|sky|dark|deep) ?(\\p{L}+)");
    private static final double SHADING = 0.5;

    /** This caches the looks of the latest set, because the window asks for them many times at every move. */
    private static final AtomicReference<Map.Entry<PegSet, List<PegLook>>> LAST =
            new AtomicReference<>(Map.entry(new PegSet(List.of()), List.of()));

    private Paints() {}

    static List<PegLook> looksOf(PegSet set) {
        return LAST.updateAndGet(last -> last.getKey().equals(set) ? last : Map.entry(set, painted(set)))
                .getValue();
    }

    private static List<PegLook> painted(PegSet set) {
        List<PegLook> looks = new ArrayList<>(set.named().map(NamedSet::pegs).orElse(List.of()));
        boolean initials = Alphabets.hasInitials(set);
        boolean worded =
                initials || set.named().isPresent() || set.all().stream().anyMatch(Alphabets::isName);
        Set<Integer> taken = new HashSet<>();
        for (int colour = looks.size(); colour < set.size(); colour++) {
            String symbol = set.of(colour);
            String name = (initials ? ColourName.byInitial(symbol) : ColourName.byEmoji(symbol))
                    .map(ColourName::word)
                    .orElse(symbol);
            int paint = worded ? named(name).filter(taken::add).orElse(neutral(colour)) : numbered(colour);
            looks.add(new PegLook(name, paint));
        }
        return List.copyOf(looks.subList(0, set.size()));
    }

    /**
     * Returns the paint that a name such as "blue", "light blue", "bleu" or "empty" stands for, if the name is known.
     */
    public static Optional<Integer> named(String name) {
        Matcher shaded = SHADED.matcher(name);
        if (shaded.matches()) {
            int towards = shaded.group(1).matches("(?i)dark|deep") ? 0 : 0xff;
            return ColourName.inAnyLanguage(shaded.group(2))
                    .map(base -> rgb(shift -> (base.paint() >> shift & 0xff) * (1 - SHADING) + towards * SHADING));
        }
        return HOLE_NAME.matcher(name).matches()
                ? Optional.of(PegLook.HOLE)
                : ColourName.inAnyLanguage(name).map(ColourName::paint);
    }

    /**
     * Returns the paint for a colour that has only a number. The first ten get the palette. Later ones get generated
     * hues, which only help: the player tells those pegs apart by their numbers.
     */
    public static int numbered(int colour) {
        return colour < FAMILIAR
                ? List.of(ColourName.values()).get(colour).paint()
                : onWheel(colour, SATURATION_AND_BRIGHTNESS);
    }

    private static int neutral(int colour) {
        return onWheel(colour, NEUTRAL_TONES);
    }

    private static int onWheel(int colour, double[][] shades) {
        double[] shade = shades[colour % shades.length];
        double sixths = colour * GOLDEN_ANGLE / 60;
        return rgb(shift -> {
            double turn = (1 + shift / 4.0 + sixths) % 6;
            return 0xff * shade[1] * (1 - shade[0] * Math.max(0, Math.min(1, Math.min(turn, 4 - turn))));
        });
    }

    /**
     * Packs three channels into a paint. The function is given the shift of a channel (16 for red, 8 for green and 0
     * for blue), and returns its value from 0 to 255.
     */
    private static int rgb(IntToDoubleFunction channel) {
        return IntStream.of(16, 8, 0)
                .map(shift -> (int) Math.round(channel.applyAsDouble(shift)) << shift)
                .sum();
    }
}
