package mastermind.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mastermind.wording.Words;

/**
 * This class works on many positions at once, and prints their answers in the order of the input as they become ready.
 * It holds only a limited number of answers at a time.
 */
final class InOrder {
    static final int MOST_WAITING = 128;

    private final ExecutorService workers =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), InOrder::daemon);
    private final ExecutorService printer = Executors.newSingleThreadExecutor(InOrder::daemon);
    private final Deque<CompletableFuture<Void>> printing = new ArrayDeque<>();
    private final AtomicInteger unprinted = new AtomicInteger();
    private final Consumer<Answer> print;
    private final PrintWriter out;
    private final int mostWaiting;
    private CompletableFuture<Void> last = CompletableFuture.allOf();

    InOrder(Consumer<Answer> print, PrintWriter out, int mostWaiting) {
        this.mostWaiting = mostWaiting;
        this.print = print;
        this.out = out;
    }

    /**
     * Queues the work for one position, and blocks while too many answers are waiting to be printed. It may throw what
     * the work for an earlier position threw, and no answer after that one is printed.
     */
    void submit(Supplier<Answer> work) {
        unprinted.incrementAndGet();
        CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(work, workers);
        CompletableFuture<List<String>> later = answer.thenCompose(first -> first.later()
                .map(more -> CompletableFuture.supplyAsync(more, workers))
                .orElse(CompletableFuture.completedFuture(List.of())));
        last = last.thenRunAsync(
                () -> {
                    print.accept(whenReady(answer));
                    whenReady(later).forEach(out::println);
                    if (unprinted.decrementAndGet() == 0) {
                        flush();
                    }
                },
                printer);
        printing.add(last);
        if (printing.size() > mostWaiting) {
            printing.remove().join();
        }
    }

    /** Waits for every answer to be printed. */
    void finish() {
        try {
            last.join();
        } finally {
            workers.shutdownNow();
            printer.shutdownNow();
        }
    }

    /** Returns the value once it is ready. If it must wait, it first flushes what has been printed. */
    private <T> T whenReady(CompletableFuture<T> part) {
        if (!part.isDone()) {
            flush();
        }
        return part.join();
    }

    private void flush() {
        if (out.checkError()) {
            throw new UncheckedIOException(new IOException(Words.text("cli.cannotWrite")));
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }
}
