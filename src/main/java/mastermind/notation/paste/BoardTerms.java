package mastermind.notation.paste;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.game.PegSet;
import mastermind.notation.row.Reading;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/** What the headers and the user's options say about the board. They may add to each other, but not disagree. */
record BoardTerms(OptionalInt pegs, Optional<ColourList> colours, boolean repeats, FeedbackKind feedback) {
    static BoardTerms of(Headers headers, ReadOptions options) throws BadInput {
        return new BoardTerms(
                pegs(headers.find(Headers.PEGS), options),
                colours(headers, options),
                repeats(headers.find(Headers.REPEATS), options),
                feedback(headers.find(Headers.FEEDBACK), options));
    }

    Optional<PegSet> symbols() {
        return colours.flatMap(ColourList::symbols);
    }

    /** The listed colours, or else those that the rows suggest. */
    PegSet pegSet(List<Reading> rows) throws BadInput {
        return symbols().isPresent()
                ? symbols().get()
                : SymbolInference.infer(
                        rows, colours.stream().mapToInt(ColourList::count).findAny());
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
        if (!repeats && symbols.size() < size) {
            throw new BadInput(line, InputProblem.TOO_FEW_COLOURS, size, symbols.size());
        }
        return new Rules(size, symbols.size(), repeats, feedback);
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

    private static boolean repeats(Optional<Headers.Header> header, ReadOptions options) throws BadInput {
        if (header.isEmpty()) {
            return !options.noRepeats();
        }
        boolean repeats = header.get().isYes();
        requireAgreement(header.get(), !(repeats && options.noRepeats()));
        return repeats;
    }

    private static FeedbackKind feedback(Optional<Headers.Header> header, ReadOptions options) throws BadInput {
        if (header.isEmpty()) {
            return options.feedback().orElse(FeedbackKind.WHOLE);
        }
        if (header.get().value().equalsIgnoreCase("white")) {
            throw header.get().line().bad(InputProblem.WHITES_ALONE);
        }
        FeedbackKind rule = header.get().choice(FeedbackKind.class);
        requireAgreement(header.get(), options.feedback().orElse(rule) == rule);
        return rule;
    }

    private static void requireAgreement(Headers.Header header, boolean agrees) throws BadInput {
        if (!agrees) {
            throw header.line().bad(InputProblem.OPTION_DISAGREES, header.name(), header.value());
        }
    }
}
