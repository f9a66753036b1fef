package mastermind.presenter.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import mastermind.assumptions.Assumptions;
import mastermind.assumptions.Rereading;
import mastermind.game.Game;
import mastermind.game.PegLook;
import mastermind.game.Turn;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.notation.text.Unstated;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.puzzle.Puzzle;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * All that comes of reading a text under the player's choices. It searches, and so runs in the background.
 *
 * @param read with the game as it would be imported; empty if there is a {@code problem}
 * @param readings what the text may mean, if no code fits it as it stands
 * @param undecided why the player must choose among those first; or empty
 * @param appendable the rows in the colours of the game in play, if they can be added to it
 * @param puzzle if the rows leave just one code
 */
record ImportReading(
        Optional<Source.Read> read,
        List<String> notes,
        Optional<BadInput> problem,
        List<Choice<Integer>> readings,
        String undecided,
        List<Clue> appendable,
        Optional<Puzzle> puzzle) {
    static ImportReading of(Source whole, ImportChoices choices, Game inPlay, BooleanSupplier cancelled)
            throws IOException {
        Source source = whole.using(choices.used());
        Optional<Source.Read> onThisBoard = onBoardOf(inPlay, source, choices.position(), cancelled);
        List<Clue> appendable =
                onThisBoard.map(read -> read.chosen().game().position().rows()).orElse(List.of());
        try {
            Source.Read read = source.read(choices.options(), choices.position(), cancelled);
            requireUsed(source, read, choices);
            Budget budget = Budget.until(cancelled);
            return budget.attempt(() -> checked(read, choices, appendable, budget))
                    .orElse(plain(Optional.empty(), Optional.empty(), List.of()));
        } catch (BadInput bad) {
            // Rows in the names, or under the rule, of the game in play need no headers.
            Optional<Source.Read> instead =
                    onThisBoard.filter(read -> choices.options().equals(ReadOptions.NOTHING)
                            && !choices.used().containsValue(true));
            return plain(instead, Optional.of(bad).filter(problem -> instead.isEmpty()), appendable);
        }
    }

    /** The game, once nothing is left to mend or to choose. */
    Optional<Source.Read> settled() {
        return read.filter(game -> undecided.isEmpty());
    }

    private static ImportReading plain(Optional<Source.Read> read, Optional<BadInput> problem, List<Clue> appendable) {
        return new ImportReading(read, List.of(), problem, List.of(), "", appendable, Optional.empty());
    }

    /** A line that the player took back, and that the reader skips all the same, is told to be no row. */
    private static void requireUsed(Source source, Source.Read read, ImportChoices choices) throws BadInput {
        List<BadInput> faults = read.skipped().stream()
                .filter(line -> choices.used().getOrDefault(line, false))
                .map(line -> new BadInput(
                        line,
                        InputProblem.UNREADABLE_ROW,
                        Source.lines(source.text().orElseThrow())
                                .get(line.intValue() - 1)
                                .strip()))
                .toList();
        if (!faults.isEmpty()) {
            throw BadInput.of(faults, read.game().notes());
        }
    }

    private static ImportReading checked(
            Source.Read read, ImportChoices choices, List<Clue> appendable, Budget budget) {
        Game first = read.chosen().game();
        Unstated open = read.game().unstated();
        Unstated unchosen = new Unstated(
                open.colours(), open.repeats() && choices.repeats().isEmpty(), open.bullsAndCows(), open.readings());
        List<Rereading> others = Rereading.whereNoneFits(first, open.readings(), budget);
        Assumptions made = choices.reading().isEmpty()
                ? Assumptions.check(first, unchosen, budget)
                : Assumptions.of(
                        choices.reading().getAsInt() == 0
                                ? first
                                : others.get(choices.reading().getAsInt() - 1).game(),
                        unchosen);
        Optional<Game> usual = made.asBullsAndCows(budget)
                .filter(game -> made.open().isEmpty() && choices.reading().orElse(1) > 0);
        Game game = usual.orElse(made.game());
        Stream<String> assumed = usual.isPresent()
                ? Stream.of(Words.text("import.usualRules"))
                : InputWords.assumptions(made, false).stream().map(ImportReading::sentence);
        boolean sameFeedback = made.open().isEmpty() && feedbackOf(game).equals(feedbackOf(first));
        return new ImportReading(
                Optional.of(read.isComplete() ? read : read.with(game)),
                Stream.concat(read.game().notes().stream().map(InputWords::note).map(ImportReading::sentence), assumed)
                        .toList(),
                Optional.empty(),
                offered(others, made),
                made.open().isEmpty() ? "" : Words.capitalised(InputWords.undecided(made.open(), false)),
                sameFeedback ? appendable : List.of(),
                Puzzle.in(game.position(), budget));
    }

    private static List<Feedback> feedbackOf(Game game) {
        return game.position().rows().stream().map(Clue::feedback).toList();
    }

    private static List<Choice<Integer>> offered(List<Rereading> others, Assumptions made) {
        List<Choice<Integer>> offered = new ArrayList<>();
        for (Rereading other : others) {
            offered.add(new Choice<>(
                    offered.size() + 1,
                    Words.capitalised(Words.of("reading.other", other.reading().kind())),
                    other.game().equals(made.game())));
        }
        if (!offered.isEmpty()) {
            List<String> first = others.stream()
                    .map(other -> Words.of("reading.first", other.reading().kind()))
                    .distinct()
                    .toList();
            offered.add(
                    0,
                    new Choice<>(
                            0,
                            first.size() == 1 ? Words.capitalised(first.get(0)) : Words.text("reading.asWritten"),
                            made.open().isEmpty() && offered.stream().noneMatch(Choice::selected)));
        }
        return offered;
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
                return Optional.of(read).filter(found -> fits && !found.isComplete() && position.size() > 0);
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
