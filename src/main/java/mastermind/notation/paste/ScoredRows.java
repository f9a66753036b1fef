package mastermind.notation.paste;

import static java.util.stream.Collectors.toCollection;
import static mastermind.notation.paste.TypedReader.MOST_FAULTS;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.text.InputProblem.MAY_BE_A_ROW;
import static mastermind.notation.text.InputProblem.OTHER_LEGEND;
import static mastermind.notation.text.InputProblem.UNCLEAR_CASE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import mastermind.game.PegSet;
import mastermind.notation.paste.Layout.Row;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.BadInput;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** This record holds the rows that are sound, each with its clue, and the wordings among them that are questions. */
record ScoredRows(List<Row> rows, List<Clue> clues, List<GameRead.Question> questions) {
    /**
     * Scores every row of the layout. A row that is at fault adds to the faults instead of throwing, so that all such
     * rows are reported together.
     */
    static ScoredRows of(
            Scores scores, Rules rules, PegSet symbols, BoardTerms terms, List<Row> outliers, List<BadInput> faults) {
        List<Row> rows = new ArrayList<>();
        List<Clue> clues = new ArrayList<>();
        Map<String, GameRead.Question> questions = new LinkedHashMap<>();
        for (Row row : scores.layout().rows()) {
            try {
                if (outliers.contains(row)) {
                    throw row.line().bad(MAY_BE_A_ROW);
                }
                // Letter case is ignored, though b and B may be meant as blue and black. A capital at the start is only
                // a keyboard's habit.
                if (terms.symbols().isEmpty()
                        && scores.layout().shape().kind() != Kind.NAME
                        && has(String.join("", row.symbols()), "\\p{Ll}\\p{Lu}|\\p{Lu}{2}\\p{Ll}")) {
                    throw row.line().bad(UNCLEAR_CASE);
                }
                Code guess = CodeReader.code(row.line(), row.symbols(), rules, symbols);
                Optional<Feedback> score = scores.of(row, rules, terms.pegs() > 0);
                if (score.isEmpty() || row.wording().defined.isPresent()) {
                    String words = BadInput.printable(row.wording().text);
                    questions
                            .computeIfAbsent(
                                    Wordings.key(words),
                                    first -> new GameRead.Question(row.line(), words, new ArrayList<>(), score))
                            .guesses()
                            .add(guess);
                }
                rows.add(row);
                clues.add(new Clue(guess, score.orElse(FeedbackKind.UNKNOWN.of(Score.NONE))));
            } catch (BadInput bad) {
                faults.add(bad);
            }
        }
        // A legend that the built-in forms do not follow is answered once each wording has a header.
        if (!scores.legend().isFollowedBy(scores.notation())
                && questions.values().stream()
                        .anyMatch(question -> question.answer().isEmpty())) {
            scores.legend().lines().forEach(line -> faults.add(line.bad(OTHER_LEGEND)));
        }
        return new ScoredRows(
                rows, clues, questions.values().stream().limit(MOST_FAULTS).toList());
    }

    /** Returns the empty lines that end a game: each is the first after a win, and has more rows below it. */
    NavigableSet<Long> endsOfGames(NavigableSet<Long> gaps) {
        return IntStream.range(1, rows.size())
                .filter(at -> clues.get(at - 1).claimsWin())
                .boxed()
                .flatMap(at -> gaps
                        .subSet(rows.get(at - 1).last(), rows.get(at).line().number())
                        .stream()
                        .limit(1))
                .collect(toCollection(TreeSet::new));
    }
}
