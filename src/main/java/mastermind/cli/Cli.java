package mastermind.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import mastermind.notation.text.Spelling;
import mastermind.strategy.Strategy;
import mastermind.wording.Version;
import mastermind.wording.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code mastermind} command and its subcommands. */
@Command(
        name = "mastermind",
        resourceBundle = Words.BUNDLE,
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        subcommands = {
            SolveCommand.class,
            ExplainCommand.class,
            WhyCommand.class,
            CountCommand.class,
            ListCommand.class,
            HintCommand.class,
            RateCommand.class,
            PuzzleCommand.class,
            EvaluateCommand.class,
            Cli.Open.class
        })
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

    final Terminal terminal;

    private Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the {@link ExitStatus}. */
    public static int run(Terminal terminal, String... arguments) {
        CommandLine commands = new CommandLine(new Cli(terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Strategy.class, Cli::strategy)
                .setParameterExceptionHandler((mistake, given) -> misused(mistake, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, terminal));
        String version = Words.text("cli.version", Version.text());
        commands.getCommandSpec().version(version);
        commands.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version(version));
        int status = commands.execute(arguments);
        if (terminal.out().checkError() && status != ExitStatus.FAILURE) {
            terminal.tell(Words.text("cli.cannotWrite"));
            return ExitStatus.FAILURE;
        }
        return status;
    }

    private static Strategy strategy(String name) {
        List<String> names = Arrays.stream(Strategy.values()).map(Spelling::of).toList();
        return Arrays.stream(Strategy.values())
                .filter(strategy -> Spelling.of(strategy).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        Words.text("cli.unknownStrategy", name, Words.alternatives(names))));
    }

    private static int misused(CommandLine.ParameterException mistake, Terminal terminal) {
        terminal.tell(String.valueOf(mistake.getMessage()));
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
