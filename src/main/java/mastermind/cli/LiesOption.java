package mastermind.cli;

import mastermind.rules.Position;
import mastermind.wording.Words;
import picocli.CommandLine.Option;

/** The option of the commands that can allow for wrong rows. */
final class LiesOption {
    @Option(names = "--lies", paramLabel = "K", descriptionKey = "help.lies")
    int allowed;

    void check() {
        if (allowed < 0 || allowed > Position.MAX_LIES) {
            throw new BadUsage(Words.text("cli.badLies", Position.MAX_LIES));
        }
    }
}
