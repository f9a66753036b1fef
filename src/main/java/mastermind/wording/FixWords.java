package mastermind.wording;

import mastermind.rules.Misreading;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;

/** Changes of the rules. A scoring has one clause in the bundle, which all of these sentences take. */
public record FixWords(Vocabulary words) {
    /** "A repeated colour counts each time", without the capital. */
    public String habit(Scoring scoring) {
        return words.textOf("scoring", scoring);
    }

    public String reason(RuleFix fix) {
        return fix instanceof Scoring scoring
                ? Words.text("fix.scoringReason", habit(scoring))
                : words.textOf("fix.reason", (Misreading) fix);
    }

    /** To follow "the cause is" or "with". */
    public String name(RuleFix fix) {
        return fix instanceof Scoring scoring
                ? Words.text("fix.scoringName", habit(scoring))
                : words.textOf("fix.name", (Misreading) fix);
    }

    public String action(RuleFix fix) {
        return fix instanceof Misreading misreading
                ? words.textOf("fix.action", misreading)
                : Words.text("fix.scoringAction");
    }

    /** For the command line, with the option that adopts it. */
    public String withOption(RuleFix fix) {
        return Words.sentences(
                reason(fix), fix instanceof Scoring scoring ? Words.text("fix.scoringOption", Words.id(scoring)) : "");
    }
}
