package mastermind.cli;

/** What the process tells a script. */
public final class ExitStatus {
    public static final int ANSWERED = 0;
    public static final int FAILURE = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNDECIDED = 3;

    private ExitStatus() {}
}
