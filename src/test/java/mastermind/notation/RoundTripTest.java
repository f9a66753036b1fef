package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.AssistMode;
import mastermind.game.BreakMode;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.MakeMode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.PegSet;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.wording.InputWords;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static final List<PegSet> STARTS = Stream.of(
                    "0",
                    "1",
                    "7",
                    "A",
                    "R G B W",
                    "red black white",
                    "🔴 ⚫ ⚪",
                    "b w none guess",
                    "♠ pegs 10 é",
                    "guess 1 row")
            .map(symbols -> new PegSet(List.of(symbols.split(" "))))
            .toList();

    static SavedGame randomGame(long seed) {
        Random random = RandomPositions.random(seed);
        int pegs = 1 + random.nextInt(random.nextBoolean() ? 4 : 16);
        int colours = 1 + random.nextInt(random.nextBoolean() ? 8 : 100);
        Rules rules = new Rules(
                pegs,
                colours,
                colours < pegs || random.nextBoolean(),
                FeedbackKind.RULES.get(Math.max(0, random.nextInt(6) - 3)));
        Optional<Code> secret = Optional.of(rules.randomCode(random)).filter(code -> random.nextBoolean());
        Mode mode = List.of(
                        new AssistMode(secret),
                        new MakeMode(
                                Strength.values()[random.nextInt(3)],
                                secret,
                                secret.isPresent() && random.nextBoolean()),
                        BreakMode.start(
                                rules,
                                Maker.values()[random.nextInt(Maker.values().length)],
                                random.nextLong(),
                                1 + random.nextInt(1000),
                                random.nextLong()))
                .get(random.nextInt(3));
        List<Row> rows = Stream.generate(() -> new Row(
                        new Clue(rules.randomCode(random), randomFeedback(rules, random)),
                        random.nextInt(4) == 0,
                        Optional.of(randomFeedback(rules, random)).filter(first -> random.nextInt(4) == 0)))
                .limit(random.nextInt(8))
                .toList();
        Game game = new Game(
                rules,
                Alphabets.widened(STARTS.get(random.nextInt(STARTS.size())), colours),
                mode,
                rows,
                Optional.of(rules.randomCode(random)).filter(code -> random.nextBoolean()),
                Optional.of(Ending.values()[random.nextInt(Ending.values().length)])
                        .filter(ending -> random.nextBoolean()));
        return new SavedGame(
                game,
                new Draft(
                        random.ints(pegs, Draft.EMPTY, colours).boxed().toList(),
                        DraftKeys.of(randomFeedback(rules, random))),
                rows.isEmpty()
                        ? Notes.NONE
                        : Notes.NONE.withFlag(new RowIndex(random.nextInt(rows.size())), random.nextBoolean()),
                random.nextBoolean());
    }

    private static Feedback randomFeedback(Rules rules, Random random) {
        FeedbackKind other = rules.feedback() == FeedbackKind.WHOLE
                ? FeedbackKind.values()[random.nextInt(4)]
                : FeedbackKind.UNKNOWN;
        return (random.nextInt(6) == 0 ? other : rules.feedback())
                .of(new Score(random.nextInt(18), random.nextInt(18)));
    }

    @Test
    void aSaveReadsBackAsTheSameGame() throws BadInput {
        for (long seed = 0; seed < 1500; seed++) {
            SavedGame saved = randomGame(seed);

            assertThat(read(GameWriter.save(saved))).as("seed " + seed).isEqualTo(saved);
        }
    }

    @Test
    void aCopyReadsBackAsTheSameRowsAndOwnsUpToWhatItLoses() throws BadInput {
        for (long seed = 0; seed < 600; seed++) {
            SavedGame saved = randomGame(seed);
            for (Format format : Format.values()) {
                Game copy = read(GameWriter.copy(saved.game(), format)).game();
                List<GameWriter.Loss> losses = GameWriter.losses(saved, format);

                assertThat(copy.position().rows())
                        .as("seed " + seed)
                        .isEqualTo(saved.game().position().rows().stream()
                                .filter(clue ->
                                        clue.feedback().isWhole() || !losses.contains(GameWriter.Loss.PARTIAL_ROWS))
                                .toList());
                assertThat(copy.pegSet().equals(saved.game().pegSet()))
                        .isNotEqualTo(losses.contains(GameWriter.Loss.SYMBOLS));
                Rules rules = saved.game().rules();
                assertThat(copy.rules()
                                .equals(
                                        format == Format.CONTEST
                                                ? new Rules(rules.pegs(), rules.colours(), rules.repeats())
                                                : rules))
                        .isNotEqualTo(losses.contains(GameWriter.Loss.NO_REPEATS));
                assertThat(copy.rows().size() == saved.game().rows().size())
                        .isNotEqualTo(losses.contains(GameWriter.Loss.SET_ASIDE_ROWS)
                                || losses.contains(GameWriter.Loss.PARTIAL_ROWS));
            }
        }
    }

    @Test
    void aSaveDoesNotShowItsSecret() {
        Game game = Texts.game("pegs: 4").withMode(new AssistMode(Optional.of(Texts.code("3333"))));

        assertThat(GameWriter.save(new SavedGame(game)).lines().filter(line -> line.startsWith("secret")))
                .singleElement()
                .asString()
                .doesNotContainPattern("(\\S) ?\\1 ?\\1");
    }

    @Test
    void namesOfTwoWordsSurviveASaveEvenWhereTheyNeedNoCommas() {
        SavedGame saved = new SavedGame(Texts.game("colours: red, light blue, dark blue / red, light blue | 0 1"));

        assertThat(read(GameWriter.save(saved))).isEqualTo(saved);
    }

    private static SavedGame read(String text) {
        try {
            return GameReader.read(text, ReadOptions.NOTHING);
        } catch (BadInput bad) {
            throw new AssertionError(InputWords.error(bad) + "\n" + text);
        }
    }
}
