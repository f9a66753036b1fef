package mastermind.store;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Mode;
import mastermind.game.NamedSet;

/**
 * This record holds the player's choices that outlast a game, and the lessons that they have done.
 *
 * @param width the width of the window when it is neither maximised nor full screen
 * @param recent the recent files, held as text because a name may not be a valid path in this locale
 * @param sent the latest challenges that hold a code of the player's own
 * @param answers the latest {@code means} headers that the player has given, with the newest first
 * @param opponentGames the latest fair games of Assist since the player said "New opponent"
 * @param language the code of the window's language, which is empty for the system's
 * @param boards the latest custom boards, each as a game with no rows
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
        List<String> answers,
        List<Game> boards,
        List<Game> opponentGames,
        String language) {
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
            List.of(),
            List.of(),
            List.of(),
            "");

    private static final int MOST_RECENT = 8;
    private static final int MOST_BOARDS = 3;
    private static final int MOST_OPPONENT_GAMES = 100;
    private static final int MOST_SENT = 100;
    private static final int MOST_ANSWERS = 200;

    public Settings {
        recent = List.copyOf(recent);
        pegSets = List.copyOf(pegSets);
        learnt = Set.copyOf(learnt);
        sent = List.copyOf(sent);
        answers = List.copyOf(answers);
        boards = List.copyOf(boards);
        opponentGames = List.copyOf(opponentGames);
    }

    public Settings withDark(boolean chosen) {
        return changed(copy -> copy.dark = chosen);
    }

    public Settings withLanguage(String code) {
        return changed(copy -> copy.language = code);
    }

    public Settings withMotion(boolean chosen) {
        return changed(copy -> copy.motion = chosen);
    }

    public Settings withMakerMaySlip(boolean chosen) {
        return changed(copy -> copy.makerMaySlip = chosen);
    }

    public Settings withLearnt(Lesson lesson) {
        return changed(copy ->
                copy.learnt = Stream.concat(learnt.stream(), Stream.of(lesson)).collect(Collectors.toSet()));
    }

    public Settings withSize(int newWidth, int newHeight, boolean isMaximised) {
        return changed(copy -> {
            copy.width = newWidth;
            copy.height = newHeight;
            copy.maximised = isMaximised;
        });
    }

    /** Returns the settings with the game that is in front: its mode, and its key if it has one of its own. */
    public Settings withFront(Mode chosen, Optional<GameKey> key) {
        return changed(copy -> {
            copy.mode = chosen;
            copy.front = key;
        });
    }

    public Settings withRecent(Path file) {
        List<String> files = inFront(file.toAbsolutePath().toString(), recent, MOST_RECENT);
        return changed(copy -> copy.recent = files);
    }

    public Settings withSent(String challenge) {
        List<String> all = inFront(challenge, sent, MOST_SENT);
        return changed(copy -> copy.sent = all);
    }

    public Settings withBoard(Game board) {
        List<Game> all = inFront(board, boards, MOST_BOARDS);
        return changed(copy -> copy.boards = all);
    }

    public Settings withOpponentGame(Game game) {
        List<Game> all = inFront(game, opponentGames, MOST_OPPONENT_GAMES);
        return changed(copy -> copy.opponentGames = all);
    }

    public Settings withNewOpponent() {
        return changed(copy -> copy.opponentGames = List.of());
    }

    public Settings withAnswers(List<String> given) {
        List<String> all = Stream.concat(given.stream(), answers.stream())
                .distinct()
                .limit(MOST_ANSWERS)
                .toList();
        return changed(copy -> copy.answers = all);
    }

    /** Returns the settings with this set added. It replaces any set that has the same title. */
    public Settings withPegSet(NamedSet set) {
        return withPegSets(Stream.concat(withoutPegSet(set.title()).pegSets.stream(), Stream.of(set)));
    }

    public Settings withoutPegSet(String title) {
        return withPegSets(pegSets.stream().filter(set -> !set.title().equalsIgnoreCase(title)));
    }

    private Settings withPegSets(Stream<NamedSet> sets) {
        return changed(
                copy -> copy.pegSets = sets.sorted(Comparator.comparing(NamedSet::title, String.CASE_INSENSITIVE_ORDER))
                        .toList());
    }

    private static <T> List<T> inFront(T latest, List<T> others, int most) {
        return Stream.concat(Stream.of(latest), others.stream())
                .distinct()
                .limit(most)
                .toList();
    }

    private Settings changed(Consumer<Copy> change) {
        Copy copy = new Copy(this);
        change.accept(copy);
        return new Settings(
                copy.dark,
                copy.motion,
                copy.width,
                copy.height,
                copy.maximised,
                copy.mode,
                copy.recent,
                copy.pegSets,
                copy.makerMaySlip,
                copy.learnt,
                copy.front,
                copy.sent,
                copy.answers,
                copy.boards,
                copy.opponentGames,
                copy.language);
    }

    /** This mutable copy holds the values while some of them are changed. */
    private static final class Copy {
        boolean dark;
        boolean motion;
        int width;
        int height;
        boolean maximised;
        Mode mode;
        List<String> recent;
        List<NamedSet> pegSets;
        boolean makerMaySlip;
        Set<Lesson> learnt;
        Optional<GameKey> front;
        List<String> sent;
        List<String> answers;
        List<Game> boards;
        List<Game> opponentGames;
        String language;

        Copy(Settings from) {
            dark = from.dark;
            motion = from.motion;
            width = from.width;
            height = from.height;
            maximised = from.maximised;
            mode = from.mode;
            recent = from.recent;
            pegSets = from.pegSets;
            makerMaySlip = from.makerMaySlip;
            learnt = from.learnt;
            front = from.front;
            sent = from.sent;
            answers = from.answers;
            boards = from.boards;
            opponentGames = from.opponentGames;
            language = from.language;
        }
    }
}
