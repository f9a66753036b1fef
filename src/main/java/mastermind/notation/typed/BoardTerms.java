package mastermind.notation.typed;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.game.Symbols;
import mastermind.notation.BadInput;
import mastermind.notation.Expected;
import mastermind.notation.Line;
import mastermind.notation.Problem;
import mastermind.notation.Stated;
import mastermind.notation.row.Reading;
import mastermind.rules.Board;

/** What the headers and the user's options say about the board. They may add to each other, but not disagree. */
record BoardTerms(OptionalInt pegs, Optional<ColourList> colours, boolean repeats) {
    static BoardTerms of(Headers headers, Stated stated) throws BadInput {
        return new BoardTerms(
                pegs(headers.find(Headers.PEGS), stated),
                colours(headers.find(Headers.COLOURS), stated),
                repeats(headers.find(Headers.REPEATS), stated));
    }

    Optional<Symbols> symbols() {
        return colours.flatMap(ColourList::symbols);
    }

    OptionalInt colourCount() {
        return colours.stream().mapToInt(ColourList::count).findAny();
    }

    Board board(List<Reading> rows, Symbols symbols) throws BadInput {
        if (rows.isEmpty() && pegs.isEmpty()) {
            throw new BadInput(1, Problem.EMPTY);
        }
        int size = pegs.orElseGet(() -> rows.get(0).pegs());
        long line = rows.isEmpty() ? BadInput.NO_LINE : rows.get(0).line().number();
        if (size > Board.MAX_PEGS) {
            throw new BadInput(line, Problem.TOO_MANY_PEGS, size, Board.MAX_PEGS);
        }
        if (!repeats && symbols.size() < size) {
            throw new BadInput(line, Problem.TOO_FEW_COLOURS, size, symbols.size());
        }
        return new Board(size, symbols.size(), repeats);
    }

    private static OptionalInt pegs(Optional<Headers.Header> header, Stated stated) throws BadInput {
        if (header.isEmpty()) {
            return stated.pegs();
        }
        int pegs = header.get().size(Expected.PEGS, Board.MAX_PEGS);
        requireAgreement(header.get(), stated.pegs().orElse(pegs) == pegs);
        return OptionalInt.of(pegs);
    }

    private static Optional<ColourList> colours(Optional<Headers.Header> header, Stated stated) throws BadInput {
        Optional<ColourList> option = Optional.empty();
        if (stated.colours().isPresent()) {
            Line line = Line.cleaned(BadInput.NO_LINE, stated.colours().get());
            option = Optional.of(ColourList.parse(
                    new Headers.Header(line, Headers.COLOURS, line.text().strip())));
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

    private static boolean repeats(Optional<Headers.Header> header, Stated stated) throws BadInput {
        if (header.isEmpty()) {
            return !stated.noRepeats();
        }
        boolean repeats = header.get().isYes();
        requireAgreement(header.get(), !(repeats && stated.noRepeats()));
        return repeats;
    }

    private static void requireAgreement(Headers.Header header, boolean agrees) throws BadInput {
        if (!agrees) {
            throw header.line().bad(Problem.OPTION_DISAGREES, header.name(), header.value());
        }
    }
}
