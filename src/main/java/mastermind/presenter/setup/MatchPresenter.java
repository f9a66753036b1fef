package mastermind.presenter.setup;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Match;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.rules.Rules;
import mastermind.session.NewGames;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** Starts a match, and keeps its score. Its games are played on the usual board. */
public final class MatchPresenter {
    /** What the form asks. The second name is not used against the computer. */
    public record Terms(
            String first,
            String second,
            Optional<Strength> computer,
            int games,
            boolean hints,
            Optional<Preset> board) {
        List<String> names() {
            return List.of(named(first, 1), computer.isPresent() ? Words.text("match.computer") : named(second, 2));
        }

        private static String named(String typed, int player) {
            return Match.tidied(typed).isEmpty() ? Words.text("match.player", player) : Match.tidied(typed);
        }

        /** Empty if there is none. */
        public String problem() {
            if (Stream.of(first, computer.isPresent() ? "" : second)
                    .anyMatch(name -> name.strip().codePoints().count() > Match.LONGEST_NAME)) {
                return Words.text("match.longName", Match.LONGEST_NAME);
            }
            return names().get(0).equalsIgnoreCase(names().get(1)) ? Words.text("match.sameNames") : "";
        }
    }

    /** One game. Its points stand with its maker, and are empty until it is over. */
    public record Line(int game, List<String> points, boolean reviewable, boolean shown) {}

    public record Score(List<String> names, List<Line> lines, List<String> totals) {}

    /** Empty unless a game of a match is in front. */
    public final Watched<Optional<Score>> score;

    private final Session session;
    private final NewGames newGames;
    private final GameStarter starter;

    public MatchPresenter(Session session, NewGames newGames, GameStarter starter) {
        this.session = session;
        this.newGames = newGames;
        this.starter = starter;
        score = session.state
                .map(SessionState::game)
                .map(game -> Match.after(game).map(match -> score(match, game)));
    }

    /** Whether a match is kept that is not in front. */
    public boolean canGoBack() {
        return session.game().origin().match().isEmpty()
                && session.kept(GameKey.MATCH).isPresent();
    }

    public void goBack() {
        session.bringToFront(GameKey.MATCH);
    }

    /** Those of the last match, if there was one. */
    public Terms terms() {
        return session.kept(GameKey.MATCH)
                .flatMap(saved -> saved.game().origin().match())
                .map(last -> new Terms(
                        last.names().get(0),
                        last.computer().isPresent() ? "" : last.names().get(1),
                        last.computer(),
                        last.games(),
                        last.allowsHints(),
                        Optional.empty()))
                .orElse(new Terms("", "", Optional.empty(), 2 * Match.PLAYERS, false, Optional.empty()));
    }

    /** The first is the rules in force, which may be any. */
    public List<Choice<Optional<Preset>>> boards() {
        Rules rules = ComputerMaker.withSomeTries(session.game().rules());
        return Stream.concat(
                        Stream.of(new Choice<>(
                                Optional.<Preset>empty(),
                                Words.text(
                                        "match.theseRules",
                                        Vocabulary.of(session.game(), true).board(rules, true),
                                        rules.tries().orElseThrow()),
                                true)),
                        Stream.of(Preset.values())
                                .filter(preset -> preset.isOfferedIn(Mode.BREAK))
                                .map(preset ->
                                        new Choice<>(Optional.of(preset), Words.of("preset.choice", preset), false)))
                .toList();
    }

    public void start(Terms terms) {
        if (terms.problem().isEmpty()) {
            boolean replaces = session.kept(GameKey.MATCH)
                    .flatMap(saved -> Match.after(saved.game()))
                    .filter(old -> !old.isOver())
                    .isPresent();
            Rules rules = ComputerMaker.withSomeTries(terms.board()
                    .map(preset -> preset.rules)
                    .orElse(session.game().rules()));
            Match match = new Match(
                    terms.names(),
                    terms.computer(),
                    terms.games(),
                    terms.hints(),
                    newGames.seedForMatch(),
                    List.of(),
                    0);
            starter.start(
                    new SavedGame(match.game(
                            0,
                            rules,
                            terms.board()
                                    .map(Preset::pegSet)
                                    .orElse(session.game().pegSet()))),
                    replaces ? Words.text("match.replaced") : "");
        }
    }

    /** Shows a game that is over, with its review. */
    public void review(int which) {
        Game game = session.game();
        Match.after(game)
                .filter(match -> game.isOver() && which < match.played().size())
                .ifPresent(match -> starter.start(new SavedGame(match.game(which, game.rules(), game.pegSet())), ""));
    }

    private static Score score(Match match, Game game) {
        List<Line> lines = IntStream.range(0, match.games())
                .mapToObj(at -> new Line(
                        at,
                        IntStream.range(0, Match.PLAYERS)
                                .mapToObj(player -> at < match.played().size() && at % Match.PLAYERS == player
                                        ? String.valueOf(match.played().get(at).points(game.rules()))
                                        : "")
                                .toList(),
                        game.isOver() && at < match.played().size() && at != match.shown(),
                        at == match.shown()))
                .toList();
        return new Score(
                match.names(),
                lines,
                IntStream.range(0, Match.PLAYERS)
                        .mapToObj(player -> String.valueOf(match.pointsOf(player, game.rules())))
                        .toList());
    }
}
