package mastermind.window.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.notation.paste.Answers;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;
import mastermind.wording.Names;

/**
 * This class writes the questions about a pasted text: what its words mean, which reading is meant, and what becomes of
 * a doubtful line.
 */
final class ImportQuestions extends CardWriter {
    private static final int MOST_GUESSES_SHOWN = 3;
    private static final int MOST_LINES_SHOWN = 10;

    private final ImportPresenter presenter;
    private final ImportReading reading;
    private final Consumer<BadInput> mend;

    /** {@code mend} hears the line that the player wants to mend, or whose rule is to be set. */
    ImportQuestions(Shared shared, ImportPresenter presenter, ImportReading reading, Consumer<BadInput> mend) {
        super(shared, "questions");
        this.presenter = presenter;
        this.reading = reading;
        this.mend = mend;
    }

    /** Returns the questions as one part of the import page. */
    Part parts() {
        return new Part.Group(
                Part.Group.Layout.COLUMN, "questions", card().orElseThrow().body());
    }

    @Override
    protected void write() {
        if (!reading.wordings().isEmpty()) {
            wordings(reading.read().orElseThrow().chosen().game());
        }
        List<Assumptions.Outcome> outcomes = reading.outcomes();
        if (!outcomes.isEmpty()) {
            body.add(strong(text("import.whichIsMeant")));
        }
        IntStream.range(0, outcomes.size())
                .forEach(at -> body.add(new Part.Button(
                                "reading-" + at, InputWords.outcome(outcomes.get(at)), () -> presenter.choose(at))
                        .styled("reading")));
        for (BadInput line :
                reading.doubtfulLines().stream().limit(MOST_LINES_SHOWN).toList()) {
            boolean rule = line.problem() == InputProblem.MAY_BE_A_RULE;
            body.add(rule ? strong(text("import.mayBeARule")) : new Part.Text(InputWords.cause(line), "error"));
            if (!line.written().isEmpty()) {
                body.add(new Part.Group(
                        Part.Group.Layout.LINE,
                        "doubtful",
                        List.of(
                                plain(line.written()),
                                new Part.Button(
                                        "mend-" + line.line(),
                                        text(rule ? "import.setTheRules" : "import.mend"),
                                        () -> mend.accept(line)),
                                new Part.Button(
                                        "leave-out-" + line.line(),
                                        text("import.leaveOut"),
                                        () -> presenter.leaveOut(line.written())))));
            }
        }
        if (body.isEmpty()) {
            reading.open().forEach(fault -> add(InputWords.cause(fault)));
        }
    }

    /** Shows each wording beside its guesses, with a row of buttons for each count that the rules give. */
    private void wordings(Game read) {
        Rules rules = read.rules();
        List<String> titles = rules.feedback().isOneCount()
                ? List.of(rules.feedback() == FeedbackKind.BLACK ? "import.inPlace" : "import.inAll")
                : List.of("import.inPlace", "import.misplaced");
        List<Part> cells = new ArrayList<>(List.of(plain(""), plain("")));
        titles.forEach(title -> cells.add(muted(text(title))));
        int number = 0;
        for (GameRead.Question wording : reading.wordings()) {
            number++;
            cells.add(plain(wording.guesses().stream()
                    .limit(MOST_GUESSES_SHOWN)
                    .map(Names.onScreen(read)::code)
                    .collect(Collectors.joining("\n"))));
            cells.add(wording.answer().isEmpty() ? strong(wording.words()) : plain(wording.words()));
            for (int column = 1; column <= titles.size(); column++) {
                cells.add(counts("means-" + number + "-" + column + "-", wording, column == 1, rules));
            }
        }
        body.add(strong(text("import.whatDoTheyMean")));
        body.add(table(2 + titles.size(), cells));
    }

    /**
     * One click is a whole answer. The other count is 0 until it is chosen, and gives way where both together would
     * pass the pegs.
     */
    private Part counts(String id, GameRead.Question wording, boolean first, Rules rules) {
        int chosen = wording.answer()
                .map(first ? Feedback::firstCount : Feedback::white)
                .orElse(-1);
        int other = wording.answer()
                .map(first ? Feedback::white : Feedback::firstCount)
                .orElse(0);
        return new Part.Group(
                Part.Group.Layout.LINE,
                "counts",
                IntStream.rangeClosed(0, rules.pegs())
                        .<Part>mapToObj(count -> {
                            int kept = count + other <= rules.pegs() ? other : 0;
                            Feedback score =
                                    rules.feedback().of(first ? new Score(count, kept) : new Score(kept, count));
                            return new Part.Button(
                                            id + count,
                                            String.valueOf(count),
                                            () -> presenter.rewrite(
                                                    text -> Answers.define(text, wording.words(), score)))
                                    .tickedIf(count == chosen);
                        })
                        .toList());
    }
}
