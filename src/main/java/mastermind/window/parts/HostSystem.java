package mastermind.window.parts;

/** This class says whether the system is Windows or macOS, whose keys and screen readers differ from the others'. */
public final class HostSystem {
    private static final String NAME = System.getProperty("os.name", "");

    public static final boolean WINDOWS = NAME.startsWith("Windows");
    public static final boolean MAC = NAME.startsWith("Mac");

    private HostSystem() {}
}
