package mastermind.cli;

import mastermind.wording.Words;

/** A line on a terminal that is written over as long work goes on. Where standard error is no terminal, nothing is written. */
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

    /** Most optimal searches are over before this would be worth reading. */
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
