package mastermind.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.notation.text.Spelling;
import mastermind.rules.Code;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Diagnosis;
import mastermind.solver.lies.SecretChange;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.search.Budget;
import mastermind.wording.CauseWords;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "explain")
final class ExplainCommand extends PositionCommand {

    /**
     * The search for the causes of a contradiction may take this many steps, which is a few seconds on the largest
     * boards. The check of the blacks alone gets as many again.
     */
    private static final long MOST_STEPS_FOR_CAUSES = 2_000_000;

    /**
     * This record holds as much about the causes of a contradiction as was found within the steps.
     *
     * @param fewest the fewest rows that must be wrong, or one more than {@link Position#MAX_LIES} if that many are not
     *     enough
     */
    private record Causes(
            Explanation explanation,
            Optional<Integer> fewest,
            Optional<CauseRanking> ranking,
            Optional<Boolean> blacksFit) {
        static Causes of(Explanation outline, Position position, Budget whole) {
            Budget budget = whole.atMost(MOST_STEPS_FOR_CAUSES);
            Explanation explanation = budget.attempt(() -> Explainer.completed(outline, position, budget))
                    .orElse(outline);
            Optional<Integer> fewest = budget.attempt(() -> Candidates.withFewestLies(position, budget)
                    .map(found -> found.position().lies())
                    .orElse(Position.MAX_LIES + 1));
            Optional<CauseRanking> ranking =
                    fewest.flatMap(lies -> budget.attempt(() -> CauseRanking.of(position.withLies(lies), budget)));
            Budget forBlacks = whole.atMost(MOST_STEPS_FOR_CAUSES);
            return new Causes(
                    explanation, fewest, ranking, forBlacks.attempt(() -> Explainer.blacksFit(position, forBlacks)));
        }

        boolean complete() {
            return explanation.complete() && ranking.isPresent() && blacksFit.isPresent();
        }
    }

    @Option(names = "--secret", paramLabel = "CODE", descriptionKey = "help.secret")
    @Nullable
    String secret;

    @Override
    boolean hasLongAnswers() {
        return true;
    }

    @Override
    boolean namesOtherRules() {
        return true;
    }

    @Override
    Answer answer(Game game, Budget budget) {
        Optional<Code> revealed =
                Optional.ofNullable(secret).map(text -> BadUsage.unlessCode("--secret", text, game, true));
        Position position = game.position();
        Names names = Names.ofClues(game);
        List<Json.WrongRow> wrong =
                revealed.map(code -> wrongRows(position, code)).orElse(null);

        Optional<String> smallest = Candidates.of(position, budget).smallest().map(game.pegSet()::of);
        Budget forSecret = budget.atMost(MOST_STEPS_FOR_CAUSES);
        Optional<Diagnosis> shown = revealed.flatMap(
                        code -> forSecret.attempt(() -> Diagnosis.given(code, game.asScored(), forSecret)))
                .flatMap(found -> found);
        List<String> proved = new ArrayList<>(
                revealed.map(new RecordWords(game, names)::against).orElse(List.of()));
        shown.ifPresent(found -> proved.addAll(changeInWords(found, game.asScored(), names)));
        if (smallest.isPresent()) {
            Optional<CauseRanking> ranking = shown.map(Diagnosis::ranking);
            return new Answer(
                    Stream.concat(smallest.stream(), proved.stream()).toList(),
                    new Json.Consistent(
                            Json.CONSISTENT, smallest.get(), wrong, cause(ranking), changes(ranking, game, budget)));
        }
        Explanation outline = Explainer.outline(position, budget);
        if (options.json) {
            Causes causes = Causes.of(outline, position, budget);
            return new Answer(
                    List.of(),
                    json(
                            causes,
                            revealed.isPresent() ? shown.map(Diagnosis::ranking) : causes.ranking(),
                            game,
                            wrong,
                            budget));
        }
        ExplanationWords words = new ExplanationWords(position, names);
        return new Answer(
                        Stream.concat(Answer.CHEATING.lines().stream(), words.outline(outline).stream())
                                .toList(),
                        Answer.CHEATING.json())
                .followedBy(() -> Stream.concat(
                                inWords(Causes.of(outline, position, budget), words, budget).stream(), proved.stream())
                        .toList());
    }

    /** Returns the evidence for a changed secret, if that is the leading cause. */
    private static List<String> changeInWords(Diagnosis diagnosis, Position position, Names names) {
        return diagnosis.ranking().isLedBy(CauseRanking.Kind.CHANGE)
                ? new CauseWords(diagnosis.ranking(), names).report(diagnosis, position)
                : List.of();
    }

    private static @Nullable String cause(Optional<CauseRanking> ranking) {
        return ranking.flatMap(CauseRanking::likeliestKind).map(Spelling::of).orElse(null);
    }

    private static @Nullable List<Json.Change> changes(Optional<CauseRanking> ranking, Game game, Budget budget) {
        Function<SecretChange.Side, String> code = side -> game.pegSet().of(side.code(budget));
        return ranking.map(found -> found.changes().stream()
                        .map(change -> new Json.Change(
                                change.where().row() + 1,
                                Json.rounded(change.chance()),
                                code.apply(change.where().before()),
                                code.apply(change.where().after())))
                        .toList())
                .orElse(null);
    }

    private static List<String> inWords(Causes causes, ExplanationWords words, Budget budget) {
        Explanation explanation = causes.explanation();
        List<String> lines = new ArrayList<>(words.remedies(explanation));
        lines.addAll(causes.ranking()
                .map(found -> new CauseWords(found, words.names()).all())
                .orElse(causes.fewest().stream().map(CauseWords::fewest).toList()));
        causes.ranking()
                .flatMap(found -> budget.attempt(() -> Diagnosis.of(found, words.position(), budget)))
                .ifPresent(found -> lines.addAll(0, changeInWords(found, words.position(), words.names())));
        if (causes.blacksFit().orElse(false)
                && causes.ranking()
                        .filter(found -> found.ruleFixes().isEmpty()
                                && found.leadingChange().isEmpty()
                                && found.fewest() > 1)
                        .isPresent()
                && Misreading.BLACKS_ALONE.applyTo(words.position()).isPresent()) {
            lines.add(Words.text("cli.blacksFit"));
        }
        if (!causes.complete()) {
            lines.add(Words.text("explain.cutShort"));
        }
        if (explanation.isCheckable()) {
            budget.attempt(() -> Reasoner.proof(words.position(), explanation.conflict(), budget))
                    .map(words::proof)
                    .ifPresent(lines::addAll);
        }
        return lines;
    }

    /** {@code weighed} is the ranking that takes the secret as given, if one is. */
    private static Json.Cheating json(
            Causes causes,
            Optional<CauseRanking> weighed,
            Game game,
            @Nullable List<Json.WrongRow> wrong,
            Budget budget) {
        Explanation explanation = causes.explanation();
        return new Json.Cheating(
                Json.CHEATING,
                explanation.firstImpossibleRow() + 1,
                numbers(explanation.conflict()),
                explanation.suspects().stream().map(ExplainCommand::suspect).toList(),
                wrong,
                causes.fewest().filter(rows -> rows <= Position.MAX_LIES).orElse(null),
                causes.ranking()
                        .filter(found -> !found.slips().isEmpty())
                        .map(ExplainCommand::likeliest)
                        .orElse(null),
                causes.ranking()
                        .filter(found -> game.rules().hasAtMost(Rules.MAX_CODES_FOR_OTHER_SCORINGS))
                        .map(ExplainCommand::otherRules)
                        .orElse(null),
                causes.blacksFit().orElse(null),
                cause(weighed),
                changes(weighed, game, budget),
                causes.complete() ? null : false);
    }

    private static List<Json.OtherRule> otherRules(CauseRanking ranking) {
        return ranking.ruleFixes().stream()
                .filter(fix -> fix.fix() instanceof Scoring)
                .map(fix -> new Json.OtherRule(
                        Spelling.of((Scoring) fix.fix()), fix.count().value().toString(), Json.rounded(fix.chance())))
                .toList();
    }

    /**
     * Returns the causes that have the fewest wrong rows. Each has its chance on the assumption that no more rows are
     * wrong.
     */
    private static List<Json.Cause> likeliest(CauseRanking ranking) {
        List<CauseRanking.WrongRows> causes = ranking.slips().stream()
                .filter(cause -> cause.rows().size() == ranking.fewest())
                .toList();
        double all = causes.stream().mapToDouble(CauseRanking.WrongRows::chance).sum();
        return causes.stream()
                .limit(CauseWords.MOST_CAUSES)
                .map(cause -> new Json.Cause(
                        numbers(cause.rows()),
                        Json.rounded(cause.chance() / all),
                        cause.repairs().stream()
                                .map(repair -> Json.WrongRow.of(repair.row(), repair.truth()))
                                .toList()))
                .toList();
    }

    private static List<Integer> numbers(List<Integer> clues) {
        return clues.stream().map(clue -> clue + 1).toList();
    }

    private static Json.Suspect suspect(Explanation.Suspect suspect) {
        return new Json.Suspect(
                suspect.row() + 1, suspect.repairs().stream().map(Json.Keys::of).toList());
    }

    private static List<Json.WrongRow> wrongRows(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong -> Json.WrongRow.of(wrong.getKey(), wrong.getValue()))
                .toList();
    }
}
