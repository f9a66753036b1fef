package mastermind.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.text.Spelling;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.solver.count.Count;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Set<String> KEYS = Stream.of(Language.MESSAGES, Language.COMMANDS)
            .flatMap(name -> ResourceBundle.getBundle(name, Locale.ROOT).keySet().stream())
            .collect(Collectors.toSet());

    /** Returns each family of keys, with the enums whose constants end them. */
    private static Map<String, List<String>> families() {
        String table = """
                clause solver.reason.Form, colour game.ColourName, daily.name game.Daily$Kind, daily.streak game.Daily$Kind, ending game.Ending,
                entry.action session.Entry$Purpose, entry.spoken session.Entry$Purpose, example window.files.Example,
                expected notation.text.Expected, fact.known wording.FactWords$Claim, fact.plain wording.FactWords$Claim,
                fact.so wording.FactWords$Claim, fact.suppose wording.FactWords$Claim, feedback rules.FeedbackKind,
                fix.action rules.Misreading, fix.reason rules.Misreading, flaw rules.Flaw, guide.feedback rules.FeedbackKind,
                hint.title session.hint.Hint$Kind, keysKnown rules.FeedbackKind, lesson.text game.Lesson,
                loss notation.GameWriter$Loss, maker.opening game.Maker,  pegNote game.PegNote, daily.next game.Daily$Kind, mode game.Mode,
                note notation.text.Note$Kind, nudge solver.reason.Technique, opponent game.Maker game.Strength game.Level,
                opponent.choice game.Maker game.Strength game.Level, preset.choice window.setup.Preset, preset.name window.setup.Preset,
                problem notation.text.InputProblem, puzzle.level game.Level, reading.meaning notation.paste.Doubt$Meaning,
                row.action window.board.RowsPresenter$Action, scoring rules.Scoring, set.title window.setup.UsualSet,
                slip.kind solver.lies.Slip, store store.StoreProblem$Kind, strategy strategy.Strategy, technique solver.reason.Technique game.Lesson""";
        return Stream.of(table.split(",\\s+"))
                .map(line -> List.of(line.split(" ")))
                .collect(Collectors.toMap(line -> line.get(0), line -> line.subList(1, line.size())));
    }

    @Test
    void everyKeyIsUsedAndEveryUseHasItsKey() throws ClassNotFoundException {
        String source = Texts.files(Path.of("src/main/java"), ".*\\.java").stream()
                .map(Texts::read)
                .collect(Collectors.joining());
        Set<String> groups = KEYS.stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());
        Set<String> used = new TreeSet<>(Texts.found(source, "\\btext\\(\\s*\"([^\"]+)\"[,)]"));
        Texts.found(source, "\"([a-zA-Z]+(?:\\.[a-zA-Z]+)+)\"").stream()
                .filter(literal -> groups.contains(literal.split("\\.")[0])
                        && !literal.matches("mastermind\\..*|.*\\.txt")
                        && !families().containsKey(literal))
                .forEach(used::add);
        for (Map.Entry<String, List<String>> family : families().entrySet()) {
            for (String type : family.getValue()) {
                for (Object constant : Class.forName("mastermind." + type).getEnumConstants()) {
                    used.add(family.getKey() + "." + Spelling.of((Enum<?>) constant));
                }
            }
        }
        for (RuleOption option : RuleOption.values()) {
            Collections.addAll(used, "rule." + option.id(), "help.rule." + option.id());
            option.words().forEach(word -> used.add("rule." + option.id() + "." + word));
        }

        // picocli finds its own keys.

        assertThat(families().keySet()).containsAll(Texts.found(source, "(?:Words\\.of|textOf)\\(\\s*\"([^\"]+)\""));
        assertThat(KEYS.stream()
                        .filter(key -> !key.contains("usage."))
                        .map(key -> key.split("@")[0])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(used);
    }

    @Test
    void everyPatternFormatsWithNothingLeftOver() {
        for (String key : KEYS) {
            for (int number = 0; number < 3; number++) {
                Object[] arguments = Collections.nCopies(6, number).toArray();

                for (Vocabulary words : Vocabulary.values()) {
                    assertThat(words.text(key, arguments)).as(key).doesNotContain("{", "}");
                }
            }
            assertThat(Language.ENGLISH.text(key)).as(key).doesNotContain("'", "(s)");
        }
    }

    @Test
    void pluralsAreRealAndAPlayersTextStaysText() {
        assertThat(Names.board(new Rules(1, 1))).isEqualTo("1 peg, 1 colour");
        assertThat(Words.text("match.won", "{0} and 'x'")).isEqualTo("{0} and 'x' wins the match");
    }

    @Test
    void anEstimateIsNeverShownAsExact() {
        Count estimate = new Count(
                BigInteger.valueOf(410_000),
                Count.Kind.ESTIMATE,
                BigInteger.valueOf(320_000),
                BigInteger.valueOf(530_000));

        assertThat(List.of(CountWords.plain(estimate), CountWords.brief(estimate)))
                .containsExactly("~4.1e5", "~410,000");
        assertThat(CountWords.sentence(estimate, 0)).contains("estimate", "320,000", "530,000");
        assertThat(CountWords.brief(Count.exactly(123_456_789))).isEqualTo("≈1.2×10⁸");
    }

    @Test
    void nothingThatIsSaidOfALockSpeaksOfColoursOrPegs() {
        String said =
                "(scoring|clause|step|nudge|fact|technique|flaw|fix|why|hint|slip|guide|warning|review|mistake|advice|rating|verdict|entry|keysKnown)\\.[^@]*";

        assertThat(KEYS.stream().filter(key -> key.matches(said)))
                .hasSizeGreaterThan(300)
                .map(Vocabulary.DIGITS::text)
                .noneMatch(text -> text.matches("(?is).*\\b(blacks?|whites?|colours?|pegs?)\\b.*"));
    }
}
