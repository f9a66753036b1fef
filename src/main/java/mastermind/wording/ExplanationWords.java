package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.solver.explain.Explanation;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Technique;

/** This record explains cheating, in sentences that claim no more than the rows prove. */
public record ExplanationWords(Position position, Names names) {
    /** A long list of repairs is cut to this many, with the nearest first. The JSON output has them all. */
    private static final int MOST_REPAIRS_NAMED = 5;

    public List<String> outline(Explanation explanation) {
        return List.of(firstImpossible(explanation), cannotAllBeRight(explanation.conflict()), suspects(explanation));
    }

    /** Returns the sentences that a complete explanation adds to its outline. */
    public List<String> remedies(Explanation explanation) {
        return Stream.concat(
                        explanation.suspects().stream()
                                .filter(suspect -> explanation.complete())
                                .map(this::repairs),
                        explanation.ruleFixes().stream().map(this::withOption))
                .toList();
    }

    public String firstImpossible(Explanation explanation) {
        int clue = explanation.firstImpossibleRow();
        return Words.text(clue == 0 ? "explain.fromTheStart" : "explain.firstImpossible", names.number(clue));
    }

    /** Returns the lines of the proof, or none if no short reason was found. */
    public List<String> proof(Reasoning proof) {
        return proof.uses(Technique.SEARCH)
                ? List.of()
                : Stream.concat(
                                Stream.of(Words.text("explain.provedBy", names.rows(proof.rows()))),
                                new StepWords(names)
                                        .numbered(proof.steps()).stream().map(line -> "  " + line))
                        .toList();
    }

    public String cannotAllBeRight(List<Integer> rows) {
        return Words.sentences(
                Words.text("explain.conflict", names.rows(rows)),
                position.known().isEmpty() ? "" : Words.text("explain.givenFacts"));
    }

    private String suspects(Explanation explanation) {
        List<Integer> rows =
                explanation.suspects().stream().map(Explanation.Suspect::row).toList();
        return rows.isEmpty()
                ? Words.text("explain.noSuspect")
                : Words.text(
                        "explain.suspects",
                        Listed.any(rows.stream().map(names::number).toList()));
    }

    /**
     * Returns the verdict on a revealed secret, and then each row that the secret would have scored otherwise. If
     * another scoring explains several such rows, it is named in their place.
     */
    public List<String> against(Code secret, boolean rulesInDoubt) {
        SortedMap<Integer, Feedback> wrong = position.wrongRows(secret);
        List<String> lines = new ArrayList<>();
        Optional<String> rule =
                position.otherScoringFor(secret).filter(other -> rulesInDoubt).map(names::scoring);
        if (rule.isPresent() && wrong.size() > 1) {
            lines.add(Words.sentences(Words.text("explain.secretShowsRule", names.code(secret)), rule.get()));
        } else {
            lines.add(Words.text("explain.secret", names.code(secret), wrong.size()));
            wrong.forEach((clue, truth) -> lines.add(Words.text(
                    "explain.wrongRow",
                    names.number(clue),
                    names.feedback(position.row(clue).feedback()),
                    names.feedback(truth))));
            rule.ifPresent(other -> lines.add(Words.sentences(Words.text("explain.orRule"), other)));
        }
        if (!position.known().areTrueOf(secret)) {
            lines.add(Words.text("explain.againstFacts"));
        }
        return lines;
    }

    /** Returns the rows themselves, for a reader who does not have the board. */
    public List<String> rows() {
        return IntStream.range(0, position.size())
                .mapToObj(clue -> Words.text(
                        "explain.row",
                        names.number(clue),
                        names.code(position.row(clue).guess()),
                        names.feedback(position.row(clue).feedback())))
                .toList();
    }

    private String repairs(Explanation.Suspect suspect) {
        int named = suspect.repairs().size() > MOST_REPAIRS_NAMED + 1
                ? MOST_REPAIRS_NAMED
                : suspect.repairs().size();
        return Words.text(
                "explain.repairs",
                names.number(suspect.row()),
                names.feedback(position.row(suspect.row()).feedback()),
                Words.alternatives(Stream.concat(
                                suspect.repairs().stream().limit(named).map(names::feedback),
                                Stream.of(suspect.repairs().size() - named)
                                        .filter(more -> more > 0)
                                        .map(more -> Words.text("list.more", more)))
                        .toList()));
    }

    /** Returns why a change of the rules fits, and for a scoring the option that adopts it. */
    public String withOption(RuleFix fix) {
        return Words.sentences(
                names.reason(fix),
                fix instanceof Scoring scoring ? Words.text("fix.scoringOption", Words.id(scoring)) : "");
    }

    /** Returns the sentences that show why a row rules a code out. */
    public String rulesOut(int row, Code code) {
        Clue clue = position.row(row);
        return Words.text(
                "explain.rulesOut",
                names.number(row),
                names.feedback(position.scoredFor(code).rules().due(clue, code)),
                names.feedback(clue.feedback()));
    }
}
