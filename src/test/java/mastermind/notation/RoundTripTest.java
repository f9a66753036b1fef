package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.CodeMaker;
import mastermind.game.ComputerMaker;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PersonMaker;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.save.SaveReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.wording.InputWords;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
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
                    "guess 1 row",
                    "light blue red",
                    "light+blue sea+green")
            .map(symbols -> new PegSet(Stream.of(symbols.split(" "))
                    .map(symbol -> symbol.replace("+", " "))
                    .toList()))
            .toList();

    static SavedGame randomGame(long seed) {
        Random random = RandomPositions.random(seed);
        int pegs = 1 + random.nextInt(random.nextBoolean() ? 4 : 16);
        int colours = 1 + random.nextInt(random.nextBoolean() ? 8 : 100);
        Rules rules = RandomPositions.varied(new Rules(pegs, colours, colours < pegs || random.nextBoolean()), random);
        Optional<Code> secret = Optional.of(rules.randomCode(random)).filter(code -> random.nextBoolean());
        Mode mode = Mode.values()[random.nextInt(3)];
        boolean breaking = mode == Mode.BREAK;
        CodeMaker maker = breaking
                ? ComputerMaker.dealt(rules, Maker.values()[random.nextInt(Maker.values().length)], random.nextLong())
                : new PersonMaker(secret, mode == Mode.MAKE && random.nextBoolean());
        List<Row> rows = Stream.generate(() -> new Row(
                        new Clue(rules.ofGuesses().randomCode(random), randomFeedback(rules, random)),
                        random.nextInt(4) == 0,
                        Optional.of(randomFeedback(rules, random)).filter(first -> random.nextInt(4) == 0),
                        random.nextInt(3)))
                .limit(random.nextInt(8))
                .toList();
        Game game = new Game(
                breaking ? rules.withTries(OptionalInt.of(1 + random.nextInt(1000))) : rules,
                Alphabets.widened(STARTS.get(random.nextInt(STARTS.size())), colours),
                maker,
                Optional.of(Strength.values()[random.nextInt(3)]).filter(strength -> mode == Mode.MAKE),
                breaking ? Origin.counted(random.nextLong()) : Origin.uncounted(),
                Optional.of(RandomPositions.anyFacts(rules, random))
                        .filter(known -> mode == Mode.ASSIST && known.leaveASecret(rules))
                        .orElse(KnownFacts.NONE),
                rows,
                Optional.of(rules.randomCode(random)).filter(code -> random.nextBoolean()),
                Optional.of(Ending.values()[random.nextInt(Ending.values().length)])
                        .filter(ending -> random.nextBoolean()));
        return new SavedGame(
                game,
                new Draft(
                                random.ints(pegs, Draft.EMPTY, colours).boxed().toList(),
                                DraftKeys.of(randomFeedback(rules, random)))
                        .within(rules),
                rows.isEmpty()
                        ? Notes.NONE
                        : Notes.NONE.withFlag(new RowIndex(random.nextInt(rows.size())), random.nextBoolean()),
                random.nextBoolean());
    }

    private static Feedback randomFeedback(Rules rules, Random random) {
        FeedbackKind other = rules.feedback() == FeedbackKind.WHOLE
                ? RandomPositions.COUNTED.get(random.nextInt(4))
                : FeedbackKind.UNKNOWN;
        return (random.nextInt(6) == 0 ? other : rules.feedback())
                .of(
                        rules.hasMarks()
                                ? Scoring.ANYWHERE
                                        .marks(rules.randomCode(random), rules.randomCode(random))
                                        .score()
                                : new Score(random.nextInt(18), random.nextInt(18)));
    }

    @Test
    void aSaveReadsBackAsTheSameGame() throws BadInput {
        for (long seed = 0; seed < 1500; seed++) {
            SavedGame saved = randomGame(seed);

            assertThat(read(SaveWriter.write(saved))).as("seed " + seed).isEqualTo(saved);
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
                                .map(clue -> clue.feedback().isMarks() && losses.contains(GameWriter.Loss.MARKS)
                                        ? new Clue(
                                                clue.guess(),
                                                Feedback.of(
                                                        clue.feedback().black(),
                                                        clue.feedback().white()))
                                        : clue)
                                .filter(clue ->
                                        clue.feedback().isWhole() || !losses.contains(GameWriter.Loss.PARTIAL_ROWS))
                                .toList());
                assertThat(copy.pegSet().equals(saved.game().pegSet()))
                        .isNotEqualTo(losses.contains(GameWriter.Loss.SYMBOLS));
                Rules rules = saved.game().position().rules();
                assertThat(copy.rules())
                        .isEqualTo(format == Format.CONTEST ? new Rules(rules.pegs(), rules.colours()) : rules);
                assertThat(copy.rules().repeats() == rules.repeats())
                        .isNotEqualTo(losses.contains(GameWriter.Loss.NO_REPEATS));
                assertThat(copy.rules().scoring() == rules.scoring()
                                && copy.rules().leadingZero() == rules.leadingZero()
                                && (copy.rules().tries().equals(rules.tries())
                                        || !saved.game().maker().isPerson()))
                        .isNotEqualTo(losses.contains(GameWriter.Loss.OTHER_RULES));
                assertThat(copy.known().equals(saved.game().known()))
                        .isNotEqualTo(losses.contains(GameWriter.Loss.KNOWN_FACTS));
                assertThat(copy.rows().size() == saved.game().rows().size())
                        .isNotEqualTo(losses.contains(GameWriter.Loss.SET_ASIDE_ROWS)
                                || losses.contains(GameWriter.Loss.PARTIAL_ROWS));
            }
        }
    }

    @Test
    void aSaveDoesNotShowItsSecret() {
        Game game = Texts.game("pegs: 4").withMaker(new PersonMaker(Optional.of(Texts.code("3333")), false));

        assertThat(SaveWriter.write(new SavedGame(game)).lines().filter(line -> line.startsWith("secret")))
                .singleElement()
                .asString()
                .doesNotContainPattern("(\\S) ?\\1 ?\\1");
    }

    @Test
    void namesOfTwoWordsSurviveASaveEvenWhereTheyNeedNoCommas() {
        SavedGame saved = new SavedGame(Texts.game("colours: red, light blue, dark blue / red, light blue | 0 1"));

        assertThat(read(SaveWriter.write(saved))).isEqualTo(saved);
    }

    @Test
    void aSaveIsReadAsItWasWrittenOrNotAtAll() throws BadInput {
        SavedGame saved = new SavedGame(Texts.game("colours: 6 / 1122 1 0"));
        String text = SaveWriter.write(saved);

        assertThat(SaveReader.read("# ours\r\n" + text.replace("\n", " \r\n\r\n")))
                .isEqualTo(saved);
        assertThatThrownBy(() -> SaveReader.read(text.replace("1 1 2 2 | 1 0", "1122 B")))
                .hasMessageContaining("NOT_A_SAVED_ROW");
    }

    @Test
    void savesOfReleasesThatWroteShadesWithoutCommasOpen() throws BadInput {
        SavedGame saved = new SavedGame(Texts.game("colours: red, light blue, dark blue / red, light blue | 0 1"));

        assertThat(SaveReader.read(SaveWriter.write(saved).replace(",", ""))).isEqualTo(saved);
    }

    private static SavedGame read(String text) {
        try {
            return GameReader.read(text, ReadOptions.NOTHING);
        } catch (BadInput bad) {
            throw new AssertionError(InputWords.error(bad) + "\n" + text);
        }
    }
}
