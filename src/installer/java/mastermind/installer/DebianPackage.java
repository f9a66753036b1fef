package mastermind.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import mastermind.cli.Cli;
import mastermind.cli.Terminal;
import mastermind.wording.ThirdParty;
import picocli.AutoComplete;
import picocli.CommandLine;

/**
 * The application under {@code /opt}, and around it what Debian expects. jpackage can put nothing outside that folder.
 */
final class DebianPackage {
    private static final Path SOURCES = Installer.SOURCES.resolve("debian");
    private static final Path ROOT = Installer.WORK.resolve("debian/mastermind");
    private static final String APPSTREAM = "example.mastermind.Mastermind.metainfo.xml";
    private static final String HOME = "opt/mastermind";

    private DebianPackage() {}

    static boolean canBeBuilt() {
        return Files.isExecutable(Path.of("/usr/bin/dpkg-shlibdeps"));
    }

    static void build(Path image, String version) throws IOException, InterruptedException {
        Files.createDirectories(ROOT.resolve(HOME).getParent());
        // The cache holds only while the jar keeps its time stamp.
        Installer.run(new ProcessBuilder(
                "cp", "-a", image.toString(), ROOT.resolve(HOME).toString()));
        Files.createSymbolicLink(place("usr/bin/mastermind"), Path.of("/", HOME, "bin/mastermind"));
        write("usr/share/applications/mastermind.desktop", source("mastermind.desktop"));
        write("usr/share/metainfo/" + APPSTREAM, source(APPSTREAM));
        write("usr/share/mime/packages/mastermind.xml", source("mastermind.xml"));
        write("usr/share/lintian/overrides/mastermind", source("lintian-overrides"));
        write(
                "usr/share/doc/mastermind/copyright",
                source("copyright")
                        .replace("RUNTIME", System.getProperty("java.vendor") + " " + Runtime.version())
                        .replace("FEATURE", String.valueOf(Runtime.version().feature())));
        write("usr/share/doc/mastermind/THIRD-PARTY-NOTICES.txt", ThirdParty.notices());
        write("usr/share/doc/mastermind/changelog", source("changelog"));
        Files.copy(Path.of("assets/icon.png"), place("usr/share/pixmaps/mastermind.png"));
        CommandLine commands = Cli.definition(Terminal.unattended(InputStream.nullInputStream()));
        write(
                "usr/share/bash-completion/completions/mastermind",
                AutoComplete.bash("mastermind", commands).replaceFirst("#!.*\\n", ""));
        ManPages.write(commands, version, Files.createDirectories(ROOT.resolve("usr/share/man/man1")));
        shell(
                "find " + HOME
                        + "/lib/runtime -type f \\( -name '*.so' -o -perm -u+x \\) -exec strip --strip-unneeded {} +",
                ROOT);
        shell("gzip -9n usr/share/man/man1/* usr/share/doc/mastermind/changelog && chmod -R u+w,go-w,a+rX .", ROOT);

        if (!source("changelog").startsWith("mastermind (" + version + ")")) {
            throw new IllegalStateException("the changelog does not start with version " + version);
        }
        String architecture = shell("dpkg --print-architecture", ROOT);
        write("DEBIAN/md5sums", shell("find opt usr -type f -print0 | sort -z | xargs -0 md5sum", ROOT) + "\n");
        write(
                "DEBIAN/control",
                source("control")
                        .replace("VERSION", version)
                        .replace("ARCHITECTURE", architecture)
                        .replace("LIBRARIES", libraries())
                        .replace("SIZE", shell("du -sk . | cut -f1", ROOT)));
        Path deb = Installer.FOLDER.resolve("mastermind_" + version + "_" + architecture + ".deb");
        Installer.run(new ProcessBuilder("dpkg-deb", "--root-owner-group", "--build", ROOT.toString(), deb.toString()));
    }

    /** The packages that the runtime's own libraries need. */
    private static String libraries() throws IOException, InterruptedException {
        Files.writeString(
                ROOT.resolveSibling("control"), "Source: mastermind\n\nPackage: mastermind\nArchitecture: any\n");
        String runtime = "debian/mastermind/" + HOME + "/lib/runtime/lib";
        return shell(
                        "dpkg-shlibdeps -O --warnings=0 --ignore-missing-info -l" + runtime + " -l" + runtime
                                + "/server " + runtime + "/*.so " + runtime + "/server/*.so 2>shlibdeps.log",
                        Installer.WORK)
                .replace("shlibs:Depends=", "");
    }

    private static String shell(String line, Path folder) throws IOException, InterruptedException {
        return Installer.run(new ProcessBuilder("sh", "-c", line).directory(folder.toFile()))
                .strip();
    }

    private static String source(String name) throws IOException {
        return Files.readString(SOURCES.resolve(name));
    }

    private static void write(String file, String text) throws IOException {
        Files.writeString(place(file), text);
    }

    private static Path place(String file) throws IOException {
        Files.createDirectories(ROOT.resolve(file).getParent());
        return ROOT.resolve(file);
    }
}
