package mastermind.window.friend;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.window.parts.FormWriter;
import mastermind.window.parts.Shared;
import mastermind.window.setup.Preset;
import mastermind.wording.Vocabulary;

/** This form asks for the players, the number of games and the board of a match. It starts from the last match. */
public final class MatchForm extends FormWriter {
    private final String[] typed = {"", ""};
    private Optional<Strength> computer = Optional.empty();
    private int games = 2 * Match.PLAYERS;
    private boolean hints;
    private Game board;

    public MatchForm(Shared shared) {
        super(shared, "match-form");
        board = Game.start(ComputerMaker.withSomeTries(game.rules()), game.pegSet());
        lastMatch().ifPresent(last -> {
            typed[0] = last.names().get(0);
            typed[1] = last.computer().isPresent() ? "" : last.names().get(1);
            computer = last.computer();
            games = last.games();
            hints = last.allowsHints();
        });
    }

    @Override
    protected void write() {
        title("match.title");
        ask("match.firstName", typed[0], name -> typed[0] = name);
        ask(
                "match.against",
                menu(
                        "against",
                        Stream.concat(
                                        Stream.of(Optional.<Strength>empty()),
                                        Stream.of(Strength.values()).map(Optional::of))
                                .toList(),
                        computer,
                        each -> each.map(strength -> textOf("opponent", strength))
                                .orElse(text("match.person")),
                        chosen -> computer = chosen));
        if (computer.isEmpty()) {
            ask("match.secondName", typed[1], name -> typed[1] = name);
        }
        ask(
                "match.games",
                menu(
                        "games",
                        IntStream.rangeClosed(1, Match.MOST_GAMES / Match.PLAYERS)
                                .mapToObj(each -> each * Match.PLAYERS)
                                .toList(),
                        games,
                        String::valueOf,
                        chosen -> games = chosen));
        ask(
                "match.rules",
                menu(
                        "rules",
                        Stream.concat(
                                        Stream.of(board),
                                        Stream.of(Preset.values()).map(Preset::game))
                                .distinct()
                                .toList(),
                        board,
                        each -> Vocabulary.of(each).board(each.rules()),
                        chosen -> board = chosen));
        ask(
                "match.hints",
                menu(
                        "hints",
                        List.of(false, true),
                        hints,
                        allowed -> text(allowed ? "match.hintsOn" : "match.hintsOff"),
                        chosen -> hints = chosen));
        body.add(muted(text("match.rule")));
        List<String> players = List.of(name(0), computer.isPresent() ? text("match.computer") : name(1));
        finish(problem(players), "custom.start", () -> start(players));
    }

    private String name(int player) {
        return Match.tidied(typed[player]).isEmpty() ? text("match.player", player + 1) : Match.tidied(typed[player]);
    }

    private String problem(List<String> players) {
        if (Stream.of(typed)
                .limit(computer.isPresent() ? 1 : Match.PLAYERS)
                .anyMatch(name -> name.strip().codePoints().count() > Match.LONGEST_NAME)) {
            return text("match.longName", Match.LONGEST_NAME);
        }
        return players.get(0).equalsIgnoreCase(players.get(1)) ? text("match.sameNames") : "";
    }

    private void start(List<String> players) {
        boolean replaces = lastMatch().filter(old -> !old.isOver()).isPresent();
        Match match =
                new Match(players, computer, games, hints, shared.newGames().seedForMatch(), List.of(), 0);
        shared.starter()
                .start(
                        new SavedGame(match.game(0, ComputerMaker.withSomeTries(board.rules()), board.pegSet())),
                        replaces ? text("match.replaced") : "");
    }

    private Optional<Match> lastMatch() {
        return session.kept(GameKey.MATCH).flatMap(saved -> Match.after(saved.game()));
    }
}
