package mastermind.cli;

/** These are the exit statuses by which the process tells a script how it ended. */
public final class ExitStatus {
    public static final int ANSWERED = 0;
    public static final int FAILURE = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNDECIDED = 3;

    private ExitStatus() {}
}
