package mastermind.presenter.files;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.game.PegLook;
import mastermind.game.Turn;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.notation.text.Unstated;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.puzzle.Puzzle;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * All that comes of reading a text under the player's choices. It searches, and so runs in the background.
 *
 * @param read with the game as it would be imported; empty if there is a {@code problem}
 * @param appendable the rows in the colours of the game in play, if they can be added to it
 * @param puzzle if the rows leave just one code
 */
record ImportReading(
        Optional<Source.Read> read,
        List<String> notes,
        Optional<BadInput> problem,
        List<Clue> appendable,
        Optional<Puzzle> puzzle) {
    static ImportReading of(Source source, ImportChoices choices, Game inPlay, BooleanSupplier cancelled)
            throws IOException {
        Optional<Source.Read> onThisBoard = onBoardOf(inPlay, source, choices.position(), cancelled);
        List<Clue> appendable =
                onThisBoard.map(read -> read.chosen().game().position().rows()).orElse(List.of());
        ReadOptions options = new ReadOptions(
                Optional.empty(),
                OptionalInt.empty(),
                choices.colours(),
                choices.repeats().orElse(true) ? StatedRules.NOTHING : StatedRules.NOTHING.withRepeats(Repeats.NO));
        try {
            return checked(
                    source.read(options, choices.position(), cancelled), choices, appendable, Budget.until(cancelled));
        } catch (BadInput bad) {
            // Rows in the names, or under the rule, of the game in play need no headers.
            Optional<Source.Read> instead = onThisBoard.filter(read -> choices.equals(ImportChoices.NONE));
            return new ImportReading(
                    instead,
                    List.of(),
                    Optional.of(bad).filter(problem -> instead.isEmpty()),
                    appendable,
                    Optional.empty());
        }
    }

    private static ImportReading checked(
            Source.Read read, ImportChoices choices, List<Clue> appendable, Budget budget) {
        Unstated open = read.unstated();
        Unstated unchosen =
                new Unstated(open.colours(), open.repeats() && choices.repeats().isEmpty(), open.bullsAndCows());
        return budget.attempt(() -> {
                    Assumptions made = Assumptions.check(read.chosen().game(), unchosen, budget);
                    Optional<Game> usual = made.asBullsAndCows(budget);
                    Stream<String> assumed = usual.isPresent()
                            ? Stream.of(Words.text("import.usualRules"))
                            : InputWords.assumptions(made, false).stream().map(ImportReading::sentence);
                    return new ImportReading(
                            Optional.of(
                                    read.isSave() || read.isChallenge() ? read : read.with(usual.orElse(made.game()))),
                            Stream.concat(
                                            read.notes().stream()
                                                    .map(InputWords::note)
                                                    .map(ImportReading::sentence),
                                            assumed)
                                    .toList(),
                            Optional.empty(),
                            appendable,
                            Puzzle.in(usual.orElse(made.game()).position(), budget));
                })
                .orElse(new ImportReading(Optional.empty(), List.of(), Optional.empty(), List.of(), Optional.empty()));
    }

    /** The rows may be in the game's own symbols, in its pegs' names, or in their labels. */
    private static Optional<Source.Read> onBoardOf(Game game, Source source, int which, BooleanSupplier cancelled)
            throws IOException {
        if (game.turn() != Turn.PLAYER_COPIES) {
            return Optional.empty();
        }
        Rules rules = game.rules();
        List<String> lists = Stream.of(
                        game.pegSet().all(),
                        game.pegSet().looks().stream().map(PegLook::name).toList(),
                        Palette.of(game).all().stream().map(Face::label).toList())
                .distinct()
                .map(symbols -> "[" + String.join(", ", symbols) + "]")
                .toList();
        for (String colours : lists) {
            try {
                Source.Read read = source.read(
                        new ReadOptions(
                                Optional.empty(),
                                OptionalInt.of(rules.pegs()),
                                Optional.of(colours),
                                StatedRules.of(rules)),
                        which,
                        cancelled);
                Position position = read.chosen().game().position();
                boolean fits = position.known().isEmpty()
                        && position.rules().pegs() == rules.pegs()
                        && position.rules().colours() == rules.colours()
                        && game.rows().size() + position.size() <= Position.MAX_ROWS;
                return Optional.of(read)
                        .filter(found -> fits && !found.isSave() && !found.isChallenge() && position.size() > 0);
            } catch (BadInput notInThese) {
                // The next list may serve.
            }
        }
        return Optional.empty();
    }

    private static String sentence(String note) {
        return Words.capitalised(note) + ".";
    }
}
