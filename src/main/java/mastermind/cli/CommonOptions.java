package mastermind.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import mastermind.game.Game;
import mastermind.notation.paste.BoardReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Format;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.ListText;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.wording.InputWords;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** This class holds the options that the commands about games share. */
final class CommonOptions {

    private static final double NANOS_PER_SECOND = 1e9;

    @Option(names = "--pegs", paramLabel = "P", descriptionKey = "help.pegs")
    @Nullable
    Integer pegs;

    @Option(
            names = {"--colours", "--colors"},
            paramLabel = "C",
            descriptionKey = "help.colours")
    @Nullable
    String colours;

    @Option(names = "--no-repeats", descriptionKey = "help.noRepeats")
    boolean noRepeats;

    /** These are the options for the rules, which are made from their table. */
    private final Map<RuleOption, OptionSpec> rules = new EnumMap<>(RuleOption.class);

    @Option(names = "--known", paramLabel = "FACT", descriptionKey = "help.known")
    List<String> known = new ArrayList<>();

    @Option(names = "--checked", paramLabel = "ROWS", descriptionKey = "help.checked")
    List<String> checked = new ArrayList<>();

    @Option(names = "--time-limit", paramLabel = "SECONDS", descriptionKey = "help.timeLimit")
    double timeLimit = Double.POSITIVE_INFINITY;

    @Option(names = "--json", descriptionKey = "help.json")
    boolean json;

    ReadOptions readOptions(Optional<Format> format) {
        if (pegs != null && (pegs < 1 || pegs > Rules.MAX_PEGS)) {
            BadInput bad = new BadInput(
                    BadInput.NO_LINE, InputProblem.OUT_OF_RANGE, Expected.PEGS, pegs.toString(), 1, Rules.MAX_PEGS);
            throw new BadUsage(Words.text("cli.badOption", "--pegs", InputWords.error(bad)));
        }
        if (Double.isNaN(timeLimit) || timeLimit < 0) {
            throw new BadUsage(Words.text("cli.badTimeLimit"));
        }
        return new ReadOptions(
                format,
                pegs == null ? OptionalInt.empty() : OptionalInt.of(pegs),
                Optional.ofNullable(colours),
                statedRules());
    }

    /** Adds an option for each rule. A yes-or-no rule gets a flag that turns it from its usual value. */
    @Spec
    void addRules(CommandSpec spec) {
        for (RuleOption rule : RuleOption.values()) {
            boolean flag = rule.isYesOrNo();
            OptionSpec.Builder option = OptionSpec.builder(
                            (flag && rule.usual().equals("yes") ? "--no-" : "--") + rule.id())
                    .descriptionKey("help.rule." + rule.id())
                    .type(flag ? boolean.class : String.class);
            if (!flag) {
                option.paramLabel(rule.words().isEmpty() ? "N" : "NAME").completionCandidates(rule.words());
            }
            rules.put(rule, option.build());
            spec.addOption(rules.get(rule));
        }
    }

    /** Reads the options for the rules as the headers that they stand for. */
    private StatedRules statedRules() {
        Headers headers = new Headers();
        rules.forEach((rule, option) -> option.stringValues()
                .forEach(given -> headers.add(new Headers.Header(
                        Line.NONE,
                        rule.id(),
                        rule.isYesOrNo() ? rule.words().get(Boolean.TRUE.equals(option.getValue()) ? 1 : 0) : given))));
        if (noRepeats) {
            headers.add(new Headers.Header(Line.NONE, Headers.REPEATS, "no"));
        }
        known.stream()
                .map(fact -> Line.cleaned(BadInput.NO_LINE, fact))
                .forEach(line -> headers.add(
                        new Headers.Header(line, Headers.KNOWN, line.text().strip())));
        checked.forEach(rows -> headers.add(new Headers.Header(Line.NONE, Headers.CHECKED, rows.strip())));
        try {
            return StatedRules.NOTHING.with(headers);
        } catch (BadInput bad) {
            throw BadUsage.of(bad);
        }
    }

    /**
     * Returns a game with no rows on the board that the options give, for a command that reads no position. As in a
     * typed game, the colours run from 0 if the opener holds a 0.
     */
    Game emptyGame(String command, Optional<String> opener) {
        if ((pegs == null || colours == null) && ListText.pegsIn(statedRules().known()) == 0) {
            throw new BadUsage(Words.text("cli.needsBoard", command));
        }
        try {
            return BoardReader.emptyGame(
                    readOptions(Optional.of(Format.TYPED)), opener.map(code -> Line.cleaned(1, code)));
        } catch (BadInput bad) {
            String cause = InputWords.cause(bad);
            throw new BadUsage(bad.line() == BadInput.NO_LINE ? cause : Words.text("cli.badOption", "--opener", cause));
        }
    }

    /** Does the work within the time limit, which starts now. Returns {@link Answer#UNDECIDED} if the time runs out. */
    Answer inTime(Function<Budget, Answer> work) {
        long start = System.nanoTime();
        Budget budget = Budget.until(() -> System.nanoTime() - start >= timeLimit * NANOS_PER_SECOND);
        return budget.attempt(() -> work.apply(budget)).orElse(Answer.UNDECIDED);
    }

    void print(Answer answer, Terminal terminal) {
        if (json) {
            Json.print(answer.json(), terminal.out());
            return;
        }
        answer.lines().forEach(terminal.out()::println);
        if (!answer.notes().isEmpty()) {
            terminal.out().flush();
            answer.notes().forEach(terminal.err()::println);
        }
    }
}
