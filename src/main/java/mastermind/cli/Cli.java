package mastermind.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mastermind.notation.text.Spelling;
import mastermind.strategy.Strategy;
import mastermind.wording.Version;
import mastermind.wording.Words;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.ScopeType;

/** The {@code mastermind} command and its subcommands. */
@Command(
        name = "mastermind",
        resourceBundle = Words.BUNDLE,
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false)
public final class Cli {
    /** Listed for its help and its usage errors. A well-formed {@code open} goes to the window without coming here. */
    @Command(name = "open")
    static final class Open implements Runnable {
        @Parameters(paramLabel = "FILE", descriptionKey = "help.openFile")
        String file = "";

        @Override
        public void run() {
            throw new BadUsage(Words.text("cli.openNeedsFile", file));
        }
    }

    /** For completion. */
    static final class StrategyNames implements Iterable<String> {
        private final List<String> all =
                Arrays.stream(Strategy.values()).map(Spelling::of).toList();

        @Override
        public Iterator<String> iterator() {
            return all.iterator();
        }
    }

    @Command(name = "generate-completion")
    static final class Completion implements Runnable {
        @ParentCommand
        Cli cli;

        @Override
        public void run() {
            cli.terminal.out().print(AutoComplete.bash("mastermind", definition(cli.terminal)));
        }
    }

    /** By name, in the order of the help. */
    private static final List<Map.Entry<String, Supplier<Object>>> COMMANDS = List.of(
            Map.entry("solve", SolveCommand::new),
            Map.entry("explain", ExplainCommand::new),
            Map.entry("why", WhyCommand::new),
            Map.entry("count", CountCommand::new),
            Map.entry("list", ListCommand::new),
            Map.entry("hint", HintCommand::new),
            Map.entry("rate", RateCommand::new),
            Map.entry("puzzle", PuzzleCommand::new),
            Map.entry("evaluate", EvaluateCommand::new),
            Map.entry("open", Open::new),
            Map.entry("help", Cli::help),
            Map.entry("generate-completion", Completion::new));

    final Terminal terminal;

    private Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the {@link ExitStatus}. */
    public static int run(Terminal terminal, String... arguments) {
        // Reading the options of every command would take longer than most answers do.
        boolean needsOnlyItself = arguments.length > 0
                && isCommand(arguments[0])
                && !List.of("help", "generate-completion").contains(arguments[0]);
        int status = definition(terminal, name -> !needsOnlyItself || name.equals(arguments[0]))
                .execute(arguments);
        if (terminal.out().checkError() && status != ExitStatus.FAILURE) {
            terminal.tell(Words.text("cli.cannotWrite"));
            return ExitStatus.FAILURE;
        }
        return status;
    }

    public static boolean isCommand(String name) {
        return COMMANDS.stream().anyMatch(command -> command.getKey().equals(name));
    }

    /** Every command with its options. The help, the completion and the manual pages all come from this. */
    public static CommandLine definition(Terminal terminal) {
        return definition(terminal, name -> true);
    }

    private static CommandLine definition(Terminal terminal, Predicate<String> wanted) {
        CommandLine commands = new CommandLine(new Cli(terminal));
        commands.getCommandSpec().version(Words.text("cli.version", Version.text()));
        COMMANDS.stream()
                .filter(command -> wanted.test(command.getKey()))
                .forEach(command -> commands.addSubcommand(
                        command.getKey(), command.getValue().get()));
        return commands.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Strategy.class, Cli::strategy)
                .setParameterExceptionHandler((mistake, given) -> misused(mistake, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, terminal));
    }

    /** picocli's classes are too old for Java's start-up cache, and JDK 25 crashes on caching a direct reference to this constructor. */
    private static Object help() {
        return new CommandLine.HelpCommand();
    }

    private static Strategy strategy(String name) {

        return Arrays.stream(Strategy.values())
                .filter(strategy -> Spelling.of(strategy).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        Words.text("cli.unknownStrategy", name, Words.alternatives(new StrategyNames().all))));
    }

    private static int misused(CommandLine.ParameterException mistake, Terminal terminal) {
        terminal.tell(
                mistake instanceof CommandLine.UnmatchedArgumentException unmatched
                                && !unmatched.isUnknownOption()
                                && mistake.getCommandLine().getParent() == null
                        ? Words.text(
                                "cli.noSuchCommand", unmatched.getUnmatched().get(0))
                        : String.valueOf(mistake.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.err()
                .println(Words.text(
                        "cli.seeHelp", mistake.getCommandLine().getCommandSpec().qualifiedName()));
        return ExitStatus.BAD_INPUT;
    }

    private static int failed(Throwable failure, Terminal terminal) {
        terminal.out().flush();
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        boolean worded = cause instanceof BadUsage || cause instanceof IOException;
        terminal.tell(worded ? String.valueOf(cause.getMessage()) : Words.text("cli.failure", cause));
        return cause instanceof BadUsage ? ExitStatus.BAD_INPUT : ExitStatus.FAILURE;
    }
}
