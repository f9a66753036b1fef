package mastermind.presenter.setup;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.ScoringExample;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.wording.FixWords;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** A scoring to pick, shown by an example of what it gives. An unknown one has none. */
public record ScoringChoice(Choice<Scoring> choice, Optional<ScoringExample> example, String spoken) {
    /** Those that suit a board with marks, or one with counts. */
    public static List<ScoringChoice> all(Scoring chosen, boolean marks, Vocabulary words) {
        Rules shown = Rules.CLASSIC.withFeedback(marks ? FeedbackKind.SLOTS : FeedbackKind.WHOLE);
        return Stream.of(Scoring.values())
                .filter(scoring -> !marks || scoring.hasMarks())
                .map(scoring -> {
                    String label = label(scoring, words);
                    Optional<ScoringExample> example = scoring == Scoring.UNKNOWN
                            ? Optional.empty()
                            : Optional.of(ScoringExample.of(scoring, shown));
                    return new ScoringChoice(
                            new Choice<>(scoring, label, scoring == chosen),
                            example,
                            Words.sentences(
                                    label + ".",
                                    example.map(each -> each.spoken(words)).orElse("")));
                })
                .toList();
    }

    public static String label(Scoring scoring, Vocabulary words) {
        String habit = new FixWords(words).habit(scoring);
        return scoring == Scoring.STANDARD ? Words.text("custom.usualScoring", habit) : Words.capitalised(habit);
    }
}
