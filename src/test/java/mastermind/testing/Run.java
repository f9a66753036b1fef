package mastermind.testing;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import mastermind.cli.Cli;
import mastermind.cli.Terminal;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
    public static Run of(String input, String... arguments) {
        return of(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), arguments);
    }

    public static Run of(InputStream input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(new Terminal(input, new PrintWriter(out), new PrintWriter(err), false, false), arguments);
        return new Run(status, out.toString().replace("\r", ""), err.toString().replace("\r", ""));
    }

    /** Runs {@code solve} on a text whose lines are divided by " / ". */
    public static Run solve(String text) {
        return of(text.replace(" / ", "\n"), "solve");
    }
}
