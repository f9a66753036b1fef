package mastermind.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** A manual page for the program and for each command, from their one definition. */
final class ManPages {
    private ManPages() {}

    static void write(CommandLine commands, String version, Path folder) throws IOException {
        File drafts = Installer.WORK.resolve("man").toFile();
        commands.getCommandSpec().version("mastermind " + version);
        commands.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version("mastermind " + version));
        ManPageGenerator.generateManPage(drafts, null, new boolean[0], true, commands.getCommandSpec());
        try (Asciidoctor asciidoctor = Asciidoctor.Factory.create()) {
            asciidoctor.convertFiles(
                    List.of(drafts.listFiles()),
                    Options.builder()
                            .backend("manpage")
                            .safe(SafeMode.UNSAFE)
                            .toDir(folder.toAbsolutePath().toFile())
                            .build());
        }
    }
}
