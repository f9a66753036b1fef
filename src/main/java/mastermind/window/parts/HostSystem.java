package mastermind.window.parts;

/** The systems whose keys and screen readers differ from those of the others. */
public final class HostSystem {
    private static final String NAME = System.getProperty("os.name", "");

    public static final boolean WINDOWS = NAME.startsWith("Windows");
    public static final boolean MAC = NAME.startsWith("Mac");

    private HostSystem() {}
}
