package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Diagnosis;
import mastermind.solver.lies.SecretChange;

/** This record puts the likely causes of wrong rows in sentences. No chance is ever given as a certainty. */
public record CauseWords(CauseRanking ranking, Names names) {
    /** At most this many causes are named. */
    public static final int MOST_CAUSES = 10;

    /** A smaller chance than this is not worth a figure. */
    public static final double LEAST_SHOWN = 0.005;

    /** Another cause is named beside the likeliest slip, if it is at least this share as likely. */
    private static final double CLOSE_RIVAL = 0.5;

    public static String percent(double chance) {
        if (chance < LEAST_SHOWN || chance >= 1 - LEAST_SHOWN) {
            return Words.text(chance < LEAST_SHOWN ? "chance.slight" : "chance.nearlySure");
        }
        return Words.text("chance.percent", chance);
    }

    /**
     * Returns the sentence that says how many rows must be wrong. It takes any number from 1, even one above
     * {@link Position#MAX_LIES}.
     */
    public static String fewest(int rows) {
        return rows > Position.MAX_LIES
                ? Words.text("slip.tooMany", Position.MAX_LIES)
                : Words.text("slip.fewest", rows);
    }

    /** Returns how many rows must be wrong and, if the chances allow for more, why they do. */
    private String fewest() {
        boolean widened = ranking.slips().stream()
                .limit(1)
                .anyMatch(slip -> slip.repairs().size() > ranking.fewest());
        return Words.sentences(fewest(ranking.fewest()), widened ? Words.text("slip.moreAreLikelier") : "");
    }

    /** Returns the whole ranking as lines of text, for a reader who does not have the board. */
    public List<String> all() {
        List<String> lines = new ArrayList<>(List.of(fewest()));
        ranking.slips().stream()
                .filter(slip -> slip.chance() >= LEAST_SHOWN || slip.repairs().size() == ranking.fewest())
                .limit(MOST_CAUSES)
                .map(this::cause)
                .forEach(lines::add);
        ranking.ruleFixes().forEach(fix -> lines.add(fix(fix)));
        ranking.changes().stream()
                .limit(MOST_CAUSES)
                .skip(ranking.leadingChange().stream().count())
                .filter(change -> change.chance() >= LEAST_SHOWN)
                .map(this::change)
                .forEach(lines::add);
        if (lines.size() > 1) {
            lines.add(Words.text("slip.model"));
        }
        return lines;
    }

    public String chance(double chance) {
        boolean marked = ranking.sampled() && chance >= LEAST_SHOWN && chance < 1 - LEAST_SHOWN;
        return (marked ? "~" : "") + percent(chance);
    }

    /** Returns the sentence that gives the chance that these rows, and no others, are wrong. */
    public String heading(CauseRanking.WrongRows cause) {
        return Words.text("slip.heading", names.rows(cause.rows()), chance(cause.chance()));
    }

    /** Returns why a change of the rules fits, and how likely it is. */
    public String fix(CauseRanking.Fix fix) {
        return Words.sentences(names.reason(fix.fix()), Words.text("slip.chance", chance(fix.chance())));
    }

    private String cause(CauseRanking.WrongRows cause) {
        Stream<String> repairs = cause.repairs().stream()
                .flatMap(repair -> Stream.of(
                        Words.text("slip.repair", names.number(repair.row()), names.feedback(repair.truth())),
                        names.words().textOf("slip.kind", repair.slip())));
        return Words.sentences(heading(cause), Words.sentences(repairs));
    }

    /** Returns the one finding, as a title. */
    public String finding() {
        return ranking.leading()
                .map(kind -> switch (kind) {
                    case SLIP ->
                        ranking.slips().get(0).rows().isEmpty()
                                ? Words.text("cause.mended")
                                : Words.text(
                                        "cause.slip",
                                        names.rows(ranking.slips().get(0).rows()));
                    case RULE -> Words.text("cause.rule");
                    case CHANGE ->
                        Words.text(
                                "cause.change",
                                names.number(ranking.changes().get(0).where().row() - 1));
                })
                .orElse(Words.text("cause.none"));
    }

    /**
     * Returns the finding as a sentence, and then what speaks for it. What a known secret shows of single rows is left
     * to {@link RecordWords}.
     */
    public List<String> report(Diagnosis diagnosis, Position position) {
        List<String> lines = new ArrayList<>(List.of(Words.text("cause.sentence", finding())));
        if (ranking.isLedBy(CauseRanking.Kind.CHANGE)) {
            lines.addAll(evidence(diagnosis, position));
        } else if (!diagnosis.secretIsKnown()) {
            lines.add(ranking.leadingFix()
                    .map(this::fix)
                    .orElseGet(() -> ranking.leading().isEmpty()
                            ? Words.text("cause.mixed")
                            : cause(ranking.slips().get(0))));
        }
        lines.addAll(rivals(diagnosis));
        return lines;
    }

    /**
     * Returns a line for another rule, and one for a change of the secret, if it is about as likely as the slip that
     * leads. Once the secret is known, another rule either fits or does not, and is left to {@link RecordWords}.
     */
    public List<String> rivals(Diagnosis diagnosis) {
        if (!ranking.isLedBy(CauseRanking.Kind.SLIP)) {
            return List.of();
        }
        double close = ranking.slips().get(0).chance() * CLOSE_RIVAL;
        Stream<String> rule = ranking.ruleFixes().stream()
                .limit(diagnosis.secretIsKnown() ? 0 : 1)
                .filter(fix -> fix.chance() > close)
                .map(fix -> Words.sentences(Words.text("slip.closeRival"), names.reason(fix.fix())));
        Stream<String> change = ranking.changes().stream()
                .limit(1)
                .filter(first -> ranking.chanceOf(CauseRanking.Kind.CHANGE) > close)
                .map(first -> Words.sentences(Words.text("slip.closeRival"), change(first)));
        return Stream.concat(rule, change).toList();
    }

    public String change(CauseRanking.Change change) {
        return Words.text("change.heading", names.number(change.where().row() - 1), chance(change.chance()));
    }

    /**
     * Returns the evidence for the likeliest change of the secret: a line for each of the two codes, and one for why it
     * is likely.
     */
    public List<String> evidence(Diagnosis diagnosis, Position position) {
        SecretChange change = ranking.changes().get(0).where();
        Code old = diagnosis.secrets().get(0);
        Code present = diagnosis.secrets().get(1);
        int wrongRows = diagnosis.secretIsKnown()
                ? position.asFirstScored().wrongRows(present).size()
                : ranking.fewest();
        return List.of(
                fits(0, change.row(), old, keyFor(change.before())),
                fits(
                        change.row(),
                        position.size(),
                        present,
                        diagnosis.secretIsKnown() ? "change.fitsTheSecret" : keyFor(change.after())),
                Words.sentences(
                        position.row(change.row()).guess().equals(old)
                                ? Words.text("change.guessed", names.number(change.row()), names.code(old))
                                : "",
                        Words.text("change.bySlips", wrongRows),
                        position.rows().stream().anyMatch(Clue::isRescored) ? Words.text("change.firstScores") : "",
                        Words.text("change.chance", chance(ranking.chanceOf(CauseRanking.Kind.CHANGE)))));
    }

    private static String keyFor(SecretChange.Side side) {
        return side.codes().size() == 1 ? "change.fitsOnly" : "change.fits";
    }

    private String fits(int from, int to, Code code, String key) {
        return Words.text(key, to - from, names.number(from), names.number(to - 1), names.code(code));
    }
}
