package mastermind.session.work;

import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * This record holds what the presenters need from the world outside.
 *
 * @param disk runs file work in order, off the presenter's thread, and is never cancelled
 * @param foreground runs work later, on the presenter's thread
 * @param clock gives the time in the player's time zone
 * @param home the data folder
 */
public record Services(
        Background background,
        Executor disk,
        Executor foreground,
        Consumer<String> clipboard,
        Clock clock,
        Path home) {}
