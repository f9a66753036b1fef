package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.row.MarksGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.row.WrittenFeedback;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.KnownText;
import mastermind.notation.text.Line;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** What the headers and the user's options say about the board. They may add to each other, but not disagree. */
record BoardTerms(OptionalInt pegs, Optional<ColourList> colours, StatedRules stated) {
    static BoardTerms of(Headers headers, ReadOptions options) throws BadInput {
        return new BoardTerms(
                pegs(headers.find(Headers.PEGS), options),
                colours(headers, options),
                options.rules().with(headers));
    }

    FeedbackKind feedback() {
        return stated.told();
    }

    /** Green and yellow squares are marks, unless something says otherwise. */
    BoardTerms seeing(List<Line> rows) {
        boolean marked = stated.feedback().isEmpty()
                && rows.stream().anyMatch(row -> MarksGrammar.hasSquares(row.text()))
                && symbols().stream().flatMap(listed -> listed.all().stream()).noneMatch(MarksGrammar::hasSquares);
        return marked ? new BoardTerms(pegs, colours, stated.withMarks()) : this;
    }

    Optional<PegSet> symbols() {
        return colours.flatMap(ColourList::symbols);
    }

    /**
     * The listed colours, or else those that the rows and the known facts suggest. A rule against a leading zero shows
     * that there is a 0.
     */
    PegSet pegSet(List<Reading> rows, List<BadInput> faults) throws BadInput {
        if (symbols().isPresent()) {
            return symbols().get();
        }
        List<Reading> all = new ArrayList<>(rows);
        for (Headers.Header fact : stated.known()) {
            all.add(new Reading(fact.line(), KnownText.words(fact), WrittenFeedback.NOTHING, Reading.Boundary.CLEAR));
        }
        all.removeIf(reading -> reading.pegs() == 0);
        return SymbolInference.infer(
                all,
                colours.stream().mapToInt(ColourList::count).findAny(),
                colours.isEmpty() && !stated.leadingZero().orElse(true),
                faults);
    }

    Game game(Rules rules, PegSet symbols, List<Clue> rows) throws BadInput {
        return Game.copiedFrom(new Position(rules, KnownText.read(stated.known(), rules, symbols), rows, 0), symbols);
    }

    Rules rules(List<Reading> rows, PegSet symbols) throws BadInput {
        if (rows.isEmpty() && pegs.isEmpty()) {
            throw new BadInput(1, InputProblem.EMPTY);
        }
        int size = pegs.orElseGet(() -> rows.get(0).pegs());
        long line = rows.isEmpty() ? BadInput.NO_LINE : rows.get(0).line().number();
        if (size > Rules.MAX_PEGS) {
            throw new BadInput(line, InputProblem.TOO_MANY_PEGS, size, Rules.MAX_PEGS);
        }
        return stated.on(size, symbols.size(), line);
    }

    private static OptionalInt pegs(Optional<Headers.Header> header, ReadOptions options) throws BadInput {
        if (header.isEmpty()) {
            return options.pegs();
        }
        int pegs = header.get().size(Expected.PEGS, Rules.MAX_PEGS);
        requireAgreement(header.get(), options.pegs().orElse(pegs) == pegs);
        return OptionalInt.of(pegs);
    }

    private static Optional<ColourList> colours(Headers headers, ReadOptions options) throws BadInput {
        Optional<Headers.Header> header = headers.find(Headers.COLOURS);
        Optional<ColourList> option = Optional.empty();
        if (options.colours().isPresent()) {
            option = Optional.of(ColourList.parse(options.colours().get()));
        }
        if (header.isEmpty()) {
            return option;
        }
        ColourList written = ColourList.parse(header.get());
        ColourList given = option.orElse(written);
        boolean bothList = written.symbols().isPresent() && given.symbols().isPresent();
        requireAgreement(header.get(), bothList ? written.equals(given) : written.count() == given.count());
        return Optional.of(written.symbols().isPresent() ? written : given);
    }

    private static void requireAgreement(Headers.Header header, boolean agrees) throws BadInput {
        if (!agrees) {
            throw header.line().bad(InputProblem.OPTION_DISAGREES, header.name(), header.value());
        }
    }
}
