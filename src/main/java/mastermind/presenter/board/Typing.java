package mastermind.presenter.board;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import mastermind.game.Draft;
import mastermind.presenter.state.Face;
import mastermind.rules.Score;
import mastermind.session.Entry;

/**
 * Turns keys into pegs and counts. Each key takes effect at once; the cursor waits only while another key could still
 * make a longer label, as 1 could become 12.
 */
final class Typing {
    private String typed = "";

    /** Forgets a half-typed label. */
    void reset() {
        typed = "";
    }

    Entry type(Entry entry, String key, List<Face> palette) {
        if (key.isBlank() || key.equals(",")) {
            boolean waiting = !typed.isEmpty();
            reset();
            return waiting ? entry.at(entry.cursor() + 1) : entry;
        }
        List<String> labels = entry.isOnPeg()
                ? palette.stream().map(Face::label).toList()
                : IntStream.rangeClosed(0, entry.pegs())
                        .mapToObj(String::valueOf)
                        .toList();
        String text = (typed + key).toLowerCase(Locale.ROOT);
        List<Integer> matches = IntStream.range(0, labels.size())
                .filter(at -> labels.get(at).toLowerCase(Locale.ROOT).startsWith(text))
                .boxed()
                .sorted(Comparator.comparingInt(at -> labels.get(at).length()))
                .toList();
        if (matches.isEmpty()) {
            return typed.isEmpty() ? keyPeg(entry, text) : type(type(entry, " ", palette), key, palette);
        }
        Entry changed = with(entry, matches.get(0));
        boolean couldGrow = labels.get(matches.get(matches.size() - 1)).length() > text.length();
        typed = couldGrow ? text : "";
        return couldGrow ? changed : changed.at(entry.cursor() + 1);
    }

    /** The entry with this colour, or this count, under the cursor. */
    static Entry with(Entry entry, int value) {
        Draft draft = entry.draft();
        if (entry.isOnPeg()) {
            return entry.with(draft.with(entry.cursor(), value));
        }
        int count = Math.max(0, Math.min(value, entry.pegs()));
        Score old = draft.keys();
        return entry.with(draft.with(
                entry.cursor() == entry.pegs() ? new Score(count, old.white()) : new Score(old.black(), count)));
    }

    /** The colour, or the count, under the cursor. */
    static int value(Entry entry) {
        if (entry.isOnPeg()) {
            return entry.draft().colours().get(entry.cursor());
        }
        return entry.cursor() == entry.pegs()
                ? entry.draft().keys().black()
                : entry.draft().keys().white();
    }

    /** B and W add a key peg, where they are no colour. */
    private static Entry keyPeg(Entry entry, String key) {
        if (!entry.purpose().takesFeedback || !(key.equals("b") || key.equals("w"))) {
            return entry;
        }
        Entry onCount = entry.at(entry.pegs() + (key.equals("b") ? 0 : 1));
        return with(onCount, value(onCount) + 1).at(entry.cursor());
    }
}
