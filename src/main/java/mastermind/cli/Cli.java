package mastermind.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mastermind.notation.GameReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.wording.Language;
import mastermind.wording.Version;
import mastermind.wording.Words;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.ScopeType;

/** This class defines and runs the {@code mastermind} command and its subcommands. */
@Command(
        name = "mastermind",
        resourceBundle = Language.COMMANDS,
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "[COMMAND | FILE]",
        sortOptions = false)
public final class Cli {
    /**
     * This command exists only for its help and its usage errors. A well-formed {@code open} goes to the window without
     * coming here.
     */
    @Command(name = "open")
    static final class Open implements Runnable {
        @Parameters(paramLabel = "FILE", descriptionKey = "help.openFile")
        String file = "";

        @Override
        public void run() {
            throw new BadUsage(Words.text("cli.openNeedsFile", file));
        }
    }

    /** This command prints the script that completes commands in Bash and Zsh. */
    @Command(name = "generate-completion")
    static final class Completion implements Runnable {
        @ParentCommand
        Cli cli;

        @Override
        public void run() {
            cli.terminal.out().print(AutoComplete.bash("mastermind", definition(cli.terminal)));
        }
    }

    /** These are the names of the commands, in the order in which the help lists them. */
    private static final List<String> COMMANDS = List.of(
            "solve",
            "explain",
            "why",
            "count",
            "list",
            "hint",
            "rate",
            "audit",
            "puzzle",
            "evaluate",
            "open",
            "help",
            "generate-completion");

    private static final List<String> NEED_ONLY_A_FILE =
            List.of("solve", "explain", "why", "count", "list", "hint", "audit");

    final Terminal terminal;

    private Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs the command that the arguments give, and returns its {@link ExitStatus}. */
    public static int run(Terminal terminal, String... arguments) {
        int status = hasNothingToParse(arguments) ? runDirectly(terminal, arguments) : parseAndRun(terminal, arguments);
        if (terminal.out().checkError() && status != ExitStatus.FAILURE) {
            terminal.tell(Words.text("cli.cannotWrite"));
            return ExitStatus.FAILURE;
        }
        return status;
    }

    /**
     * Returns whether the arguments are only a command and perhaps its file. Such a command is run without picocli,
     * which takes longer to start than most answers take.
     */
    private static boolean hasNothingToParse(String[] arguments) {
        return (arguments.length == 1 || (arguments.length == 2 && !arguments[1].startsWith("-")))
                && NEED_ONLY_A_FILE.contains(arguments[0]);
    }

    private static int runDirectly(Terminal terminal, String[] arguments) {
        PositionCommand command = (PositionCommand) create(arguments[0]);
        command.cli = new Cli(terminal);
        command.file = arguments.length == 2 ? arguments[1] : command.file;
        try {
            return command.call();
        } catch (RuntimeException failure) {
            return failed(failure, terminal);
        }
    }

    private static int parseAndRun(Terminal terminal, String[] arguments) {
        if (arguments.length == 0
                || !isCommand(arguments[0])
                || List.of("help", "generate-completion").contains(arguments[0])) {
            return definition(terminal).execute(arguments);
        }
        // Only the named command is defined, to save time. Meanwhile another core loads the classes that read games.
        CompletableFuture<Void> readersLoaded = CompletableFuture.runAsync(Cli::loadReaders);
        CommandLine command = definition(terminal, List.of(arguments[0]));
        readersLoaded.join();
        return command.execute(arguments);
    }

    private static void loadReaders() {
        try {
            GameReader.open(
                            new ByteArrayInputStream("1\n4 6 0\n".getBytes(StandardCharsets.UTF_8)),
                            ReadOptions.NOTHING)
                    .next();
        } catch (BadInput | IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static boolean holdsChallenge(String text) {
        return Challenge.isIn(text);
    }

    public static boolean isCommand(String name) {
        return COMMANDS.contains(name);
    }

    /**
     * Returns the definition of every command with its options. The help, the completion and the manual pages all come
     * from it.
     */
    public static CommandLine definition(Terminal terminal) {
        return definition(terminal, COMMANDS);
    }

    private static CommandLine definition(Terminal terminal, List<String> names) {
        CommandLine commands = new CommandLine(new Cli(terminal));
        commands.getCommandSpec().version(Words.text("cli.version", Version.text()));
        names.forEach(name -> commands.addSubcommand(name, create(name)));
        return commands.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> misused(mistake, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, terminal));
    }

    /**
     * Creates the command that has this name. A switch is used because it loads only the class that is asked for. JDK
     * 25 also crashes when it caches a method reference to picocli's help command.
     */
    private static Object create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "explain" -> new ExplainCommand();
            case "why" -> new WhyCommand();
            case "count" -> new CountCommand();
            case "list" -> new ListCommand();
            case "hint" -> new HintCommand();
            case "rate" -> new RateCommand();
            case "audit" -> new AuditCommand();
            case "puzzle" -> new PuzzleCommand();
            case "evaluate" -> new EvaluateCommand();
            case "open" -> new Open();
            case "help" -> new CommandLine.HelpCommand();
            case "generate-completion" -> new Completion();
            default -> throw new IllegalArgumentException("no command " + name);
        };
    }

    private static int misused(CommandLine.ParameterException mistake, Terminal terminal) {
        String unknown = mistake instanceof CommandLine.UnmatchedArgumentException unmatched
                        && !unmatched.isUnknownOption()
                        && mistake.getCommandLine().getParent() == null
                ? unmatched.getUnmatched().get(0)
                : "";
        terminal.tell(
                unknown.isEmpty() ? String.valueOf(mistake.getMessage()) : Words.text("cli.noSuchCommand", unknown));
        boolean looksLikeAFile = !unknown.matches("[\\w-]*");
        if (!looksLikeAFile) {
            CommandLine.UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        }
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
        (worded ? String.valueOf(cause.getMessage()) : Words.text("cli.failure", cause))
                .lines()
                .forEach(terminal::tell);
        if (cause instanceof BadUsage usage) {
            usage.headersToComplete.forEach(terminal.err()::println);
            return ExitStatus.BAD_INPUT;
        }
        return ExitStatus.FAILURE;
    }
}
