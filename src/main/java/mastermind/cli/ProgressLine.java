package mastermind.cli;

import mastermind.wording.Words;

/**
 * This class shows progress on one line of a terminal, which it overwrites as the work goes on. It writes nothing if
 * standard error is not a terminal.
 */
final class ProgressLine {
    private static final long NANOS_BEFORE_PROOF_SHOWS = 1_000_000_000;

    private final Terminal terminal;
    private final long start = System.nanoTime();
    private String shown = "";

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    synchronized void show(String text) {
        if (terminal.interactive() && !text.equals(shown)) {
            terminal.err().print("\r" + text + " ".repeat(Math.max(0, shown.length() - text.length())));
            terminal.err().flush();
            shown = text;
        }
    }

    /** Shows how far an optimal search has got, but only after the first second. Most searches are over before then. */
    void showProof(double share) {
        if (System.nanoTime() - start > NANOS_BEFORE_PROOF_SHOWS) {
            show(Words.text("cli.proving", share));
        }
    }

    synchronized void end() {
        if (!shown.isEmpty()) {
            terminal.err().println();
        }
        shown = "";
    }
}
