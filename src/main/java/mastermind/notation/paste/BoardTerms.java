package mastermind.notation.paste;

import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.text.InputProblem.EMPTY;
import static mastermind.notation.text.InputProblem.OPTION_DISAGREES;
import static mastermind.notation.text.InputProblem.TOO_MANY_PEGS;
import static mastermind.rules.RuleOption.FEEDBACK;
import static mastermind.rules.Rules.MAX_PEGS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.PegSet;
import mastermind.notation.row.FeedbackForms;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.KnownText;
import mastermind.notation.text.Line;
import mastermind.notation.text.ListText;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.rules.Rules;

/**
 * This record holds what the headers and the user's options say about the board. They may add to each other, but not
 * disagree.
 *
 * @param pegs their number, or 0 if it is not stated
 */
record BoardTerms(int pegs, Optional<ColourList> colours, StatedRules stated) {
    private static final String ROW_OF_ONE_PEG = "\\w\\s++(?:\\|\\s*+)?[01]\\s++[01]";

    /**
     * Combines the headers with the options. Green and yellow squares in the rows are taken as marks, unless the
     * feedback is stated or the squares are listed as colours.
     */
    static BoardTerms of(Headers headers, ReadOptions options, List<Line> rows) throws BadInput {
        StatedRules stated = options.rules().with(headers);
        Optional<Header> pegsHeader = headers.find(Headers.PEGS);
        int pegs = pegsHeader.isPresent()
                ? pegsHeader.get().size(Expected.PEGS, MAX_PEGS)
                : options.pegs()
                        .orElse(
                                !rows.isEmpty() && rows.stream().allMatch(row -> is(row, ROW_OF_ONE_PEG))
                                        ? 1
                                        : ListText.pegsIn(stated.known()));
        requireAgreement(pegsHeader, options.pegs().orElse(pegs) == pegs);
        Optional<Header> header = headers.find(Headers.COLOURS);
        Optional<ColourList> colours = options.colours().isPresent()
                ? Optional.of(ColourList.parse(options.colours().get()))
                : Optional.empty();
        if (header.isPresent()) {
            ColourList written = ColourList.parse(header.get());
            ColourList given = colours.orElse(written);
            requireAgreement(
                    header,
                    (written.symbols().isPresent() && given.symbols().isPresent())
                            ? written.equals(given)
                            : written.count() == given.count());
            colours = Optional.of(written.symbols().isPresent() ? written : given);
        }
        if (colours.isEmpty() && ListText.areWords(stated.known())) {
            colours = Optional.of(ColourList.parse("A-Z"));
        }
        boolean marked = stated.lacks(FEEDBACK)
                && rows.stream().anyMatch(row -> has(row, FeedbackForms.SQUARES))
                && !has(colours.flatMap(ColourList::symbols).map(PegSet::all).toString(), FeedbackForms.SQUARES);
        return new BoardTerms(pegs, colours, marked ? stated.withMarks() : stated);
    }

    private static void requireAgreement(Optional<Header> header, boolean agrees) throws BadInput {
        if (!agrees) {
            throw header.orElseThrow()
                    .line()
                    .bad(OPTION_DISAGREES, header.get().name(), header.get().value());
        }
    }

    Optional<PegSet> symbols() {
        return colours.flatMap(ColourList::symbols);
    }

    /**
     * Returns the listed colours, or else those that the guessed symbols and the known facts suggest.
     * Numbers start from 0 where the text is {@code ofDigits}, or forbids a leading zero.
     */
    PegSet pegSet(Line first, Stream<String> guessed, boolean ofDigits) throws BadInput {
        if (symbols().isPresent()) {
            return symbols().get();
        }
        List<String> used = new ArrayList<>(guessed.toList());
        for (Header fact : stated.known()) {
            used.addAll(KnownText.words(fact));
        }
        return SymbolInference.infer(
                first,
                used,
                colours.stream().mapToInt(ColourList::count).findAny(),
                colours.isEmpty() && (ofDigits || stated.forbidsLeadingZero()));
    }

    /**
     * Returns the rules of the board. {@code seen} is the number of pegs in the guesses, or 0 if there are no guesses.
     */
    Rules rules(Line first, int seen, PegSet symbols) throws BadInput {
        if (pegs + seen == 0) {
            throw new BadInput(1, EMPTY);
        }
        if (pegs == 0 && seen > MAX_PEGS) {
            throw first.bad(TOO_MANY_PEGS, seen, MAX_PEGS);
        }
        return stated.on(pegs == 0 ? seen : pegs, symbols.size(), first.number());
    }
}
