package mastermind.window.board;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.PegNote;
import mastermind.rules.Fact;
import mastermind.rules.KnownFacts;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.session.hint.NoteFacts;
import mastermind.solver.Knowledge;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.Shared;
import mastermind.wording.FactWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * This class runs the one grid of notes. It shows the player's own marks, which nothing checks but a hint, over what
 * the solver knows when help is on. In Assist a note can be made binding, and the solver then takes it as true.
 */
public final class NotesPresenter {
    private final Shared shared;
    private final Session session;

    NotesPresenter(Shared shared) {
        this.shared = shared;
        session = shared.session();
    }

    /**
     * Returns the slot of each column: the slots of the board, then the whole code, and then second copies if there can
     * be any.
     */
    public List<Integer> columns() {
        Rules rules = session.game().rules();
        return IntStream.concat(
                        IntStream.range(0, rules.pegs()),
                        IntStream.of(Notes.ANY_SLOT, Notes.TWICE).limit(rules.mostCopies() > 1 ? 2 : 1))
                .boxed()
                .toList();
    }

    public static String titleOf(int slot) {
        return slot >= 0
                ? Words.text("grid.slot", slot + 1)
                : Words.text(slot == Notes.TWICE ? "grid.twice" : "grid.anySlot");
    }

    public String caption() {
        if (session.game().mode() == Mode.ASSIST) {
            return Words.text("notes.tipInAssist");
        }
        return Words.sentences(
                session.game().playerGuesses() ? Words.text("notes.tip") : "",
                known().isPresent() ? Words.text("notes.faded") : "");
    }

    /** A binding note has a lock. What the solver rules out is dimmed, and what it is sure of is lit. */
    public Set<PegMark> marksAt(Notes.Cell cell) {
        Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
        markAt(cell).ifPresent(mark -> marks.add(mark == Notes.Mark.SURE ? PegMark.SURE : PegMark.CROSSED));
        bindingAt(cell).ifPresent(mark -> marks.add(PegMark.HELD));
        provedAt(cell).ifPresent(mark -> marks.add(mark == Notes.Mark.SURE ? PegMark.LIT : PegMark.DIMMED));
        return marks;
    }

    public String spokenAt(Notes.Cell cell) {
        return Words.text(
                "grid.spoken",
                titleOf(cell.slot()),
                Palette.of(session.game()).of(cell.colour()).name(),
                markAt(cell)
                        .or(() -> provedAt(cell))
                        .map(mark -> new FactWords(Names.of(session.game())).plain(List.of(NoteFacts.of(cell, mark))))
                        .orElse(""));
    }

    /** Crosses the colour out, then marks it as sure, and then takes the mark away. */
    public void cycle(Notes.Cell cell) {
        if (bindingAt(cell).isPresent()) {
            shared.notices().remark(Words.text("notes.isBinding"));
        } else if (session.game().playerGuesses()) {
            boolean crossedWithItsColour =
                    session.notes().at(cell).isEmpty() && markAt(cell).isPresent();
            session.note(
                    crossedWithItsColour
                            ? session.notes().with(cell, Optional.of(Notes.Mark.SURE))
                            : session.notes().cycled(cell));
        }
    }

    /** Returns what else can be done with a cell: ask the solver why, and make its note binding or let that go. */
    public List<Part> actionsAt(Notes.Cell cell) {
        List<Part> actions = new ArrayList<>();
        Game game = session.game();
        if (known().isPresent() && cell.slot() != Notes.TWICE) {
            actions.add(new Part.Button(
                    "why",
                    Words.text("hint.why"),
                    () -> shared.hints()
                            .askWhy(NoteFacts.of(cell, provedAt(cell).orElse(Notes.Mark.SURE)))));
        }
        if (game.mode() == Mode.ASSIST && cell.slot() != Notes.TWICE) {
            Optional<Notes.Mark> mark = bindingAt(cell).or(() -> session.notes().at(cell));
            actions.add(new Part.Button(
                            "bind",
                            Words.text("notes.bind"),
                            () -> mark.ifPresent(own -> toggleBinding(NoteFacts.of(cell, own))))
                    .tickedIf(bindingAt(cell).isPresent())
                    .enabledIf(mark.isPresent()));
        }
        return actions;
    }

    /** Returns what can be noted of a peg in a played row, while the player is still guessing. */
    public List<Part> actionsOnPeg(RowIndex row, int slot) {
        Game game = session.game();
        if (game.isOver()
                || !game.playerGuesses()
                || row.value() >= game.rows().size()
                || slot < 0
                || slot >= game.rules().pegs()) {
            return List.of();
        }
        Notes.Cell cell = new Notes.Cell(slot, game.row(row).clue().guess().colourAt(slot));
        return Stream.of(PegNote.values())
                .<Part>map(note -> new Part.Button(
                                "peg-note",
                                Words.of("pegNote", note),
                                () -> session.note(note.writtenInto(session.notes(), cell)))
                        .tickedIf(note != PegNote.NONE && note == PegNote.of(session.notes(), cell)))
                .toList();
    }

    /** Holds the peg in this slot of the entry row for the next row, or lets it go. */
    public void toggleHold(int slot) {
        Entry entry = session.entry();
        if (slot < entry.pegs()
                && entry.purpose().takesPegs
                && !entry.purpose().isAside()
                && entry.draft().colours().get(slot) != Draft.EMPTY) {
            session.note(session.notes().withHeld(slot, !session.notes().held().contains(slot)));
        }
    }

    /** Holds the peg under the cursor. On an empty slot it holds the peg before, which has just been typed. */
    public void toggleHold() {
        Entry entry = session.entry();
        boolean onPeg = entry.isOnPeg() && entry.draft().colours().get(entry.cursor()) != Draft.EMPTY;
        toggleHold(onPeg ? entry.cursor() : Math.max(0, Math.min(entry.cursor(), entry.pegs()) - 1));
    }

    private void toggleBinding(Fact fact) {
        Game game = session.game();
        Set<Fact> facts = new HashSet<>(game.known().stated());
        if (!facts.remove(fact)) {
            facts.add(fact);
        }
        KnownFacts changed = game.known().stating(facts);
        if (changed.leaveASecret(game.rules())) {
            session.play(game.withKnown(changed));
        } else {
            shared.notices().remark(Words.text("notes.clash"));
        }
    }

    /** A colour that is crossed out of the code is crossed out of every slot that has no mark of its own. */
    private Optional<Notes.Mark> markAt(Notes.Cell cell) {
        Notes.Cell anywhere = new Notes.Cell(Notes.ANY_SLOT, cell.colour());
        return bindingAt(cell)
                .or(() -> session.notes().at(cell))
                .or(() -> bindingAt(anywhere)
                        .or(() -> session.notes().at(anywhere))
                        .filter(Notes.Mark.CROSSED::equals));
    }

    private Optional<Notes.Mark> bindingAt(Notes.Cell cell) {
        return markWhere(cell, session.game().known().stated()::contains);
    }

    private Optional<Notes.Mark> provedAt(Notes.Cell cell) {
        if (cell.slot() == Notes.TWICE && known().isPresent()) {
            // The knowledge does not count copies, so this column goes by the codes, if they are all at hand.
            Optional<Notes.Mark> mark = shared.analysis()
                    .findings()
                    .codesLeft()
                    .filter(left -> left.sample().whole())
                    .flatMap(left -> markWhere(
                            cell, fact -> left.example(fact.opposite()).isEmpty()));
            if (mark.isPresent()) {
                return mark;
            }
        }
        return known().filter(all -> cell.isOn(all.rules())).flatMap(all -> markWhere(cell, all::has));
    }

    private static Optional<Notes.Mark> markWhere(Notes.Cell cell, Predicate<Fact> holds) {
        for (Notes.Mark mark : Notes.Mark.values()) {
            if (holds.test(NoteFacts.of(cell, mark))) {
                return Optional.of(mark);
            }
        }
        return Optional.empty();
    }

    private Optional<Knowledge> known() {
        BackgroundAnalysis.Moment moment = shared.analysis().moments.get();
        return moment.known().filter(any -> moment.session().showsSolver(moment.findings()));
    }
}
