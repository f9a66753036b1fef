package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.SplitMix;

/**
 * A match is a series of games in which two players take turns to make the code, and score points as in the boxed game.
 * The first player makes the first code. The match is the origin of each of its games, and the statistics count none of
 * them.
 *
 * @param computer the strength of the computer, if it is the second player
 * @param seed the number that tells this match from others, and deals the computer's secrets
 * @param played the games that are over, except for one that has only just ended
 * @param shown the index, from 0, of the game that has this value as its origin
 */
public record Match(
        List<String> names,
        Optional<Strength> computer,
        int games,
        boolean allowsHints,
        long seed,
        List<Round> played,
        int shown)
        implements Origin {
    /** A round is a game that is over. The computer scored it, so its secret and its guesses describe it fully. */
    public record Round(Code secret, List<Code> guesses) {
        public Round {
            guesses = List.copyOf(guesses);
        }

        public boolean isBroken() {
            return guesses.contains(secret);
        }

        /**
         * Returns the maker's points: one for each row used, and one more if the code was not broken. Giving up counts
         * as using every row.
         */
        public int points(Rules rules) {
            return isBroken() ? guesses.size() : pointsIfUnbroken(rules);
        }
    }

    public static final int PLAYERS = 2;
    public static final int MOST_GAMES = 10;
    public static final int LONGEST_NAME = 20;

    public Match {
        names = List.copyOf(names);
        played = List.copyOf(played);
        if (names.size() != PLAYERS || !names.stream().allMatch(name -> !name.isEmpty() && name.equals(tidied(name)))) {
            throw new IllegalArgumentException("no such names: " + names);
        }
        if (games < PLAYERS
                || games > MOST_GAMES
                || games % PLAYERS != 0
                || played.size() > games
                || shown < 0
                || shown > Math.min(played.size(), games - 1)) {
            throw new IllegalArgumentException("no game " + shown + " after " + played.size() + " of " + games);
        }
    }

    public static int pointsIfUnbroken(Rules rules) {
        return rules.tries().orElseThrow() + 1;
    }

    /** Returns the name on one line, without characters that cannot be drawn. */
    public static String tidied(String name) {
        String plain =
                name.replaceAll("[\\p{Cc}\\p{Co}\\p{Cs}\\p{Zl}\\p{Zp}]", " ").strip();
        return plain.substring(
                        0, plain.offsetByCodePoints(0, Math.min(LONGEST_NAME, plain.codePointCount(0, plain.length()))))
                .strip();
    }

    /** Returns the match that the game belongs to, if any. A game that has just ended is added to those played. */
    public static Optional<Match> after(Game game) {
        return game.origin()
                .match()
                .map(match -> game.isOver() && match.shown == match.played.size() ? match.with(game) : match);
    }

    /** Returns whether both games belong to one match, and the first is from an earlier point of it. */
    public static boolean isBehind(Game game, Game other) {
        return after(game)
                .flatMap(one -> after(other)
                        .filter(two -> one.seed == two.seed)
                        .map(two -> one.played.size() == two.played.size()
                                ? movesOfOpenGame(game) < movesOfOpenGame(other)
                                : one.played.size() < two.played.size()))
                .orElse(false);
    }

    private static int movesOfOpenGame(Game game) {
        return game.isOver() || game.maker().secret().isEmpty()
                ? 0
                : 1 + game.rows().size();
    }

    @Override
    public OptionalLong recordId() {
        return OptionalLong.empty();
    }

    @Override
    public Optional<GameKey> ownKey() {
        return Optional.of(GameKey.MATCH);
    }

    public boolean isOver() {
        return played.size() == games;
    }

    public String maker(int game) {
        return names.get(game % PLAYERS);
    }

    public String breaker(int game) {
        return maker(game + 1);
    }

    public int pointsOf(int player, Rules rules) {
        return IntStream.range(0, played.size())
                .filter(game -> game % PLAYERS == player)
                .map(game -> played.get(game).points(rules))
                .sum();
    }

    /**
     * Returns the game with this index. A game that has been played is returned as it ended, and the next game is
     * returned as it starts. The rules must limit the tries.
     */
    public Game game(int which, Rules rules, PegSet pegSet) {
        boolean computerMakes = computer.isPresent() && which % PLAYERS == 1;
        CodeMaker maker =
                ComputerMaker.dealt(rules, computerMakes ? Maker.HONEST : Maker.FRIEND, SplitMix.first(seed + which));
        Game start =
                Game.start(rules, pegSet, maker, new Match(names, computer, games, allowsHints, seed, played, which));
        Game game = computer.filter(strength -> !computerMakes)
                .map(start::withGuesser)
                .orElse(start);
        if (which == played.size()) {
            return game;
        }
        game = game.withMaker(maker.withSecret(Optional.of(played.get(which).secret())));
        for (Code guess : played.get(which).guesses()) {
            game = game.guess(guess);
        }
        return game.isOver() ? game : game.declare(Ending.GAVE_UP);
    }

    /** Returns a new match on the same terms. Between two people, the other one now makes the first code. */
    public Match rematch(long newSeed) {
        return new Match(
                computer.isPresent() ? names : List.of(names.get(1), names.get(0)),
                computer,
                games,
                allowsHints,
                newSeed,
                List.of(),
                0);
    }

    private Match with(Game ended) {
        Round round = new Round(
                ended.maker().secret().orElseThrow(),
                ended.rows().stream().map(row -> row.clue().guess()).toList());
        return new Match(
                names,
                computer,
                games,
                allowsHints,
                seed,
                Stream.concat(played.stream(), Stream.of(round)).toList(),
                shown);
    }
}
