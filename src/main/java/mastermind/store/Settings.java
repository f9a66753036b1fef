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

/**
 * The player's choices that outlast a game, and the lessons that they have done.
 *
 * @param width of the window when it is neither maximised nor full screen
 * @param recent files, as text, since a name may have no path in this locale
 * @param sent the latest challenges that hold a code of the player's own
 * @param answers the latest {@code means} headers that the player has given, the newest first
 */
public record Settings(
        boolean dark,
        boolean motion,
        int width,
        int height,
        boolean maximised,
        Mode mode,
        List<String> recent,
        List<NamedSet> pegSets,
        boolean makerMaySlip,
        Set<Lesson> learnt,
        Optional<GameKey> front,
        List<String> sent,
        List<String> answers) {
    public static final Settings DEFAULT = new Settings(
            false,
            true,
            1100,
            780,
            false,
            Mode.BREAK,
            List.of(),
            List.of(),
            false,
            Set.of(),
            Optional.empty(),
            List.of(),
            List.of());

    private static final int MOST_RECENT = 8;
    private static final int MOST_SENT = 100;
    private static final int MOST_ANSWERS = 200;

    public Settings {
        recent = List.copyOf(recent);
        pegSets = List.copyOf(pegSets);
        learnt = Set.copyOf(learnt);
        sent = List.copyOf(sent);
        answers = List.copyOf(answers);
    }

    public Settings withDark(boolean chosen) {
        return new Settings(
                chosen,
                motion,
                width,
                height,
                maximised,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                learnt,
                front,
                sent,
                answers);
    }

    public Settings withMotion(boolean chosen) {
        return new Settings(
                dark,
                chosen,
                width,
                height,
                maximised,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                learnt,
                front,
                sent,
                answers);
    }

    public Settings withMakerMaySlip(boolean chosen) {
        return new Settings(
                dark, motion, width, height, maximised, mode, recent, pegSets, chosen, learnt, front, sent, answers);
    }

    public Settings withLearnt(Lesson lesson) {
        return new Settings(
                dark,
                motion,
                width,
                height,
                maximised,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                Stream.concat(learnt.stream(), Stream.of(lesson)).collect(Collectors.toSet()),
                front,
                sent,
                answers);
    }

    public Settings withSize(int newWidth, int newHeight, boolean isMaximised) {
        return new Settings(
                dark,
                motion,
                newWidth,
                newHeight,
                isMaximised,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                learnt,
                front,
                sent,
                answers);
    }

    /** The key is that of the game in front, if it has one of its own. */
    public Settings withFront(Mode chosen, Optional<GameKey> key) {
        return new Settings(
                dark,
                motion,
                width,
                height,
                maximised,
                chosen,
                recent,
                pegSets,
                makerMaySlip,
                learnt,
                key,
                sent,
                answers);
    }

    public Settings withRecent(Path file) {
        List<String> files = inFront(file.toAbsolutePath().toString(), recent, MOST_RECENT);
        return new Settings(
                dark,
                motion,
                width,
                height,
                maximised,
                mode,
                files,
                pegSets,
                makerMaySlip,
                learnt,
                front,
                sent,
                answers);
    }

    public Settings withSent(String challenge) {
        List<String> all = inFront(challenge, sent, MOST_SENT);
        return new Settings(
                dark,
                motion,
                width,
                height,
                maximised,
                mode,
                recent,
                pegSets,
                makerMaySlip,
                learnt,
                front,
                all,
                answers);
    }

    public Settings withAnswers(List<String> given) {
        List<String> all = Stream.concat(given.stream(), answers.stream())
                .distinct()
                .limit(MOST_ANSWERS)
                .toList();
        return new Settings(
                dark, motion, width, height, maximised, mode, recent, pegSets, makerMaySlip, learnt, front, sent, all);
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
                maximised,
                mode,
                recent,
                sets.sorted(Comparator.comparing(NamedSet::title, String.CASE_INSENSITIVE_ORDER))
                        .toList(),
                makerMaySlip,
                learnt,
                front,
                sent,
                answers);
    }

    private static List<String> inFront(String latest, List<String> others, int most) {
        return Stream.concat(Stream.of(latest), others.stream())
                .distinct()
                .limit(most)
                .toList();
    }
}
