package mastermind.store;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Mode;
import mastermind.game.NamedSet;

/** The player's choices that outlast a game, and the lessons that they have done. Recent files are kept as text, since a name may have no path in this locale. */
public record Settings(
        boolean dark,
        boolean motion,
        int width,
        int height,
        Mode mode,
        List<String> recent,
        List<NamedSet> pegSets,
        boolean makerMaySlip,
        Set<Lesson> learnt,
        Optional<GameKey> front) {
    public static final Settings DEFAULT =
            new Settings(false, true, 1100, 780, Mode.BREAK, List.of(), List.of(), false, Set.of(), Optional.empty());

    private static final int MOST_RECENT = 8;

    public Settings {
        recent = List.copyOf(recent);
        pegSets = List.copyOf(pegSets);
        learnt = Set.copyOf(learnt);
    }

    public Settings withDark(boolean chosen) {
        return new Settings(chosen, motion, width, height, mode, recent, pegSets, makerMaySlip, learnt, front);
    }

    public Settings withMotion(boolean chosen) {
        return new Settings(dark, chosen, width, height, mode, recent, pegSets, makerMaySlip, learnt, front);
    }

    public Settings withMakerMaySlip(boolean chosen) {
        return new Settings(dark, motion, width, height, mode, recent, pegSets, chosen, learnt, front);
    }

    public Settings withLearnt(Lesson lesson) {
        return new Settings(
                dark,
                motion,
                width,
                height,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                Stream.concat(learnt.stream(), Stream.of(lesson)).collect(Collectors.toSet()),
                front);
    }

    public Settings withSize(int newWidth, int newHeight) {
        return new Settings(dark, motion, newWidth, newHeight, mode, recent, pegSets, makerMaySlip, learnt, front);
    }

    /** The key is that of the game in front, if it has one of its own. */
    public Settings withFront(Mode chosen, Optional<GameKey> key) {
        return new Settings(dark, motion, width, height, chosen, recent, pegSets, makerMaySlip, learnt, key);
    }

    public Settings withRecent(Path file) {
        List<String> files = Stream.concat(Stream.of(file.toAbsolutePath().toString()), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        return new Settings(dark, motion, width, height, mode, files, pegSets, makerMaySlip, learnt, front);
    }

    /** It takes the place of any set with its title. */
    public Settings withPegSet(NamedSet set) {
        return withPegSets(Stream.concat(withoutPegSet(set.title()).pegSets.stream(), Stream.of(set)));
    }

    public Settings withoutPegSet(String title) {
        return withPegSets(pegSets.stream().filter(set -> !set.title().equalsIgnoreCase(title)));
    }

    private Settings withPegSets(Stream<NamedSet> sets) {
        return new Settings(
                dark,
                motion,
                width,
                height,
                mode,
                recent,
                sets.sorted(Comparator.comparing(NamedSet::title, String.CASE_INSENSITIVE_ORDER))
                        .toList(),
                makerMaySlip,
                learnt,
                front);
    }
}
