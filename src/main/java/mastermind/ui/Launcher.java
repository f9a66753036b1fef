package mastermind.ui;

import java.util.Optional;

public final class Launcher { public static boolean open(Optional<String> f) { return false; } }
