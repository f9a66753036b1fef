package mastermind.window.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.RowText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** This page shows what was understood of a text, or else the questions about it, before the text changes the game. */
final class ImportPage extends CardWriter {
    private static final int MOST_ROWS_SHOWN = 100;
    private static final int MOST_LINES_SHOWN = 6;

    private final ImportPresenter presenter;
    private ImportReading reading;
    private boolean editing;
    private boolean settingRules;
    private boolean showingLeftOut;

    /** These hold what the player has typed into a field, which stays there even while it cannot be read. */
    private Optional<String> colours = Optional.empty();

    private Optional<String> position = Optional.empty();

    /** This is the line whose rule is being set. It is deleted once the player has changed a rule and is done. */
    private String ruleLine = "";

    private boolean ruleChanged;

    /** The page opens with its text unfolded if there is nothing to do but mend a line. */
    ImportPage(Shared shared, ImportPresenter presenter, ImportReading first) {
        super(shared, "import");
        this.presenter = presenter;
        reading = first;
        editing = first.wordings().isEmpty()
                && first.doubtfulLines().stream().anyMatch(line -> line.problem() != InputProblem.MAY_BE_A_RULE);
    }

    void show(ImportReading read) {
        reading = read;
        navigation.open(this);
    }

    @Override
    protected void write() {
        Optional<Game> read = reading.read().map(found -> found.chosen().game());
        read.ifPresent(found -> {
            palette = Palette.of(found);
            names = Names.onScreen(found);
        });
        titled(read.map(found -> names.words().board(found.rules())).orElse(text("import.unread")));
        if (presenter.text().isPresent()) {
            head.add(link("import.change", () -> settingRules = !settingRules).tickedIf(settingRules));
            head.add(link("import.edit", () -> editing = !editing).tickedIf(editing));
        }
        if (settingRules) {
            rules(read);
        }
        boolean asks = !reading.open().isEmpty() || !reading.wordings().isEmpty();
        List<Part> middle = new ArrayList<>();
        presenter
                .text()
                .filter(text -> editing)
                .ifPresent(text -> middle.add(new Part.Field(
                        "import.text",
                        text("import.text"),
                        Part.Field.Kind.LINES,
                        text,
                        reading.doubtfulLines().stream().map(BadInput::line).toList(),
                        typed -> presenter.rewrite(old -> typed))));
        middle.add(
                asks ? new ImportQuestions(shared, presenter, reading, this::mend).parts() : rows(read.orElseThrow()));
        body.add(new Part.Group(Part.Group.Layout.LINE, "middle", middle));
        if (reading.contradicts()) {
            body.add(new Part.Text(text("import.contradicts"), "error"));
        }
        reading.read().ifPresent(this::notes);
        buttons(read);
        if (asks) {
            foot.add(muted(text("import.questionsLeft", reading.open().size())));
        }
    }

    private Part rows(Game read) {
        List<Part> cells = new ArrayList<>();
        for (Clue clue : read.position()
                .first(Math.min(MOST_ROWS_SHOWN, read.position().size()))
                .rows()) {
            Collections.addAll(
                    cells,
                    plain(names.code(clue.guess())),
                    new Part.Keys(clue.feedback(), read.rules().pegs()),
                    muted(Words.items(names.words().meaning(clue.feedback()))));
        }
        int colourCount = read.rules().colours();
        int[] first = IntStream.range(0, Math.min(colourCount, Rules.MAX_PEGS)).toArray();
        return column(
                plain(text("import.summary", read.position().size(), colourCount, names.code(Code.of(first)))),
                table(3, cells));
    }

    private void rules(Optional<Game> read) {
        Part field = field(
                "custom.colours",
                colours.or(() -> read.map(found -> RowText.colours(found.pegSet())))
                        .orElse(""),
                typed -> {
                    colours = Optional.of(typed);
                    state(Headers.COLOURS, typed);
                });
        RuleOption repeats = RuleOption.REPEATS;
        body.add(line(
                strong(text("custom.colours")),
                field,
                menu(
                        repeats.id(),
                        repeats.words(),
                        read.map(found -> found.rules().valueOf(repeats)).orElse(repeats.usual()),
                        word -> names.words().rule(repeats, word),
                        word -> state(repeats.id(), word)),
                button("import.done", () -> {
                    if (ruleChanged && !ruleLine.isEmpty()) {
                        presenter.leaveOut(ruleLine);
                    }
                    settingRules = false;
                    ruleLine = "";
                })));
    }

    private void state(String header, String value) {
        if (!value.isBlank()) {
            ruleChanged = true;
            presenter.state(header, value);
        }
    }

    /** Opens the rules for a line that may state one, and the text for any other. */
    private void mend(BadInput line) {
        settingRules = line.problem() == InputProblem.MAY_BE_A_RULE;
        editing |= !settingRules;
        ruleLine = settingRules ? line.written() : "";
        ruleChanged = false;
    }

    /** Says what was assumed and which lines were left out, and lets the player choose among several positions. */
    private void notes(Source.Read read) {
        InputWords.notesBesideAPreview(read.made()).forEach(note -> body.add(muted(note)));
        Set<Long> skipped = read.made().read().notes().stream()
                .flatMap(note -> note.lines().stream())
                .collect(Collectors.toSet());
        if (!skipped.isEmpty()) {
            body.add(link("import.leftOut", () -> showingLeftOut = !showingLeftOut, skipped.size()));
        }
        Line.allOf(reading.source().editable().filter(text -> showingLeftOut).orElse("")).stream()
                .filter(line -> skipped.contains(line.number()))
                .limit(MOST_LINES_SHOWN)
                .forEach(line -> body.add(muted(line.written())));
        if (read.positions() > 1 || position.isPresent()) {
            body.add(line(
                    plain(text("import.positions", read.positions())),
                    field("import.position", position.orElse(String.valueOf(read.position())), typed -> {
                        position = Optional.of(typed);
                        presenter.choosePosition(
                                typed.strip().matches("\\d{1,9}") ? Integer.parseInt(typed.strip()) : 0);
                    })));
        }
    }

    /**
     * Adds the buttons, with the likeliest choice as the main one. A single row is most likely the next row of the game
     * in play. In Puzzles, a text that makes a puzzle is most likely meant as one.
     */
    private void buttons(Optional<Game> read) {
        boolean asPuzzle = reading.puzzle().isPresent() && game.isPuzzle();
        boolean nextRow = !asPuzzle
                && !reading.appendable().isEmpty()
                && read.filter(found -> found.rows().size() == 1).isPresent();
        foot.add(button("import.accept", presenter::accept)
                .styled(asPuzzle || nextRow ? "" : Part.Button.MAIN)
                .enabledIf(reading.open().isEmpty()));
        if (!reading.appendable().isEmpty()) {
            foot.add(button("import.append", presenter::append).styled(nextRow ? Part.Button.MAIN : ""));
        }
        if (reading.puzzle().isPresent()) {
            foot.add(button("import.asPuzzle", presenter::playAsPuzzle).styled(asPuzzle ? Part.Button.MAIN : ""));
        }
        foot.add(button("card.cancel", presenter::dismiss));
    }
}
