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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.text.Spelling;
import mastermind.rules.Rules;
import mastermind.solver.count.Count;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle(Words.BUNDLE, Locale.ROOT);

    private static Map<String, String> families() {
        String table = """
                flaw rules.Flaw, scoring rules.Scoring, fix.reason rules.Misreading, fix.action rules.Misreading, level.name game.Level, level.choice game.Level, lesson.title game.Lesson, lesson.text game.Lesson,
                daily.name game.Daily$Kind, tab presenter.panel.TabsPresenter$Tab, clause solver.reason.Form, technique solver.reason.Technique, nudge solver.reason.Technique,
                hint.title session.hint.Hint$Kind, hint.action presenter.panel.HintState$Action, rating.title strategy.Rating$Quality, strategy strategy.Strategy, expected notation.text.Expected,
                problem notation.text.InputProblem, note notation.text.Note$Kind, loss notation.GameWriter$Loss, mode game.Mode,
                slip.title game.Mode, maker.name game.Maker, maker.choice game.Maker, maker.opening game.Maker,
                strength.name game.Strength, strength.choice game.Strength, turn.title game.Turn, turn.detail game.Turn,
                ending game.Ending, store store.StoreProblem$Kind, preset.name presenter.setup.Preset, preset.choice presenter.setup.Preset,
                set.title presenter.setup.UsualSet, review.tag wording.ReviewWords$Word,
                review.mistake wording.Mistake, review.advice wording.Mistake,
                review.title wording.ReviewWords$Word, entry.action session.Entry$Purpose,

                feedback rules.FeedbackKind, board.feedback rules.FeedbackKind, keysKnown rules.FeedbackKind, slip.kind solver.lies.Slip,
                fix.name rules.Misreading, reading.meaning notation.paste.Doubt$Meaning,
                example presenter.files.Example, row.action presenter.board.RowState$Action,
                entry.spoken session.Entry$Purpose, command presenter.panel.VerdictState$Command""";
        return Stream.of(table.split(",\\s+"))
                .map(pair -> pair.split(" "))
                .collect(Collectors.toMap(pair -> pair[0], pair -> "mastermind." + pair[1]));
    }

    @Test
    void everyKeyIsUsedAndEveryUseHasItsKey() throws ClassNotFoundException {
        String source = Texts.files(Path.of("src/main/java"), ".*\\.java").stream()
                .map(Texts::read)
                .collect(Collectors.joining());
        Set<String> groups =
                BUNDLE.keySet().stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());
        Set<String> used = new TreeSet<>(found(source, "\\btext\\(\\s*\"([^\"]+)\""));
        found(source, "\"([a-zA-Z]+(?:\\.[a-zA-Z]+)+)\"").stream()
                .filter(literal -> groups.contains(literal.split("\\.")[0])
                        && !literal.matches("mastermind\\..*|.*\\.txt")
                        && !families().containsKey(literal))
                .forEach(used::add);
        for (Map.Entry<String, String> family : families().entrySet()) {
            for (Object constant : Class.forName(family.getValue()).getEnumConstants()) {
                used.add(family.getKey() + "." + Spelling.of((Enum<?>) constant));
            }
        }
        // picocli finds its own keys.

        assertThat(found(source, "(?:Words\\.of|textOf|Choice\\.among)\\(\\s*\"([^\"]+)\""))
                .isEqualTo(families().keySet());
        assertThat(BUNDLE.keySet().stream()
                        .filter(key -> !key.contains("usage.") && !key.startsWith("term."))
                        .map(key -> key.split("@")[0])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(used);
    }

    @Test
    void everyPatternFormatsWithNothingLeftOver() {
        for (String key : BUNDLE.keySet()) {
            for (int number = 0; number < 3; number++) {
                Object[] arguments = Collections.nCopies(6, number).toArray();

                for (Vocabulary words : Vocabulary.values()) {
                    assertThat(words.text(key, arguments)).as(key).doesNotContain("{", "}");
                }
            }
            assertThat(BUNDLE.getString(key)).as(key).doesNotContain("'", "(s)");
        }
    }

    @Test
    void pluralsAreRealAndAPlayersTextStaysText() {
        assertThat(Names.board(new Rules(1, 1))).isEqualTo("1 peg, 1 colour");
        assertThat(Words.text("colours", 2, "{0} and 'x'")).isEqualTo("colours {0} and 'x'");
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
    void aPatternWithATermIsNeverFormattedWithoutItsBoard() {
        String source = Texts.files(Path.of("src/main/java"), ".*\\.java").stream()
                .map(Texts::read)
                .collect(Collectors.joining());
        Set<String> plain = found(source, "\\bWords\\s*\\.(?:text|of)\\([^\"(]*\"([^\"]+)\"");

        assertThat(BUNDLE.keySet().stream()
                        .filter(key -> !Vocabulary.BULLS_AND_COWS.text(key).equals(Words.text(key))
                                || !Vocabulary.RED_KEYS.text(key).equals(Words.text(key))))
                .hasSizeGreaterThan(100)
                .noneMatch(key -> plain.contains(key) || plain.contains(key.replaceFirst("\\.[^.]+$", "")));
    }

    @Test
    void whatIsSaidOfAGameKeepsToItsVocabulary() {
        List<String> keys = BUNDLE.keySet().stream()
                .filter(
                        key -> key.matches(
                                "(scoring|facts|clause|step|nudge|fact|technique|flaw|fix|why|hint|slip|guide|feedback|warning|review|rating|verdict|turn|entry|known|keysKnown)\\.[^@]*"))
                .toList();

        assertThat(keys)
                .map(Vocabulary.BULLS_AND_COWS::text)
                .noneMatch(text -> text.matches("(?is).*\\b(blacks?|whites?|colours?|key pegs?)\\b.*"));
        assertThat(keys).map(Vocabulary.RED_KEYS::text).noneMatch(text -> text.matches("(?is).*\\bblacks?\\b.*"));
        assertThat(keys)
                .map(Vocabulary.SPELT_OUT::text)
                .noneMatch(text -> text.matches("(?is).*\\b(blacks?|whites?)\\b(?! (and (\\S+ )?white )?key peg).*"));
    }

    private static Set<String> found(String source, String pattern) {
        return Pattern.compile(pattern)
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }
}
