package mastermind.presenter.setup;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.game.PegSet;
import mastermind.notation.paste.BoardReader;
import mastermind.notation.text.BadInput;
import mastermind.presenter.state.Choice;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.session.NewGames;
import mastermind.wording.InputWords;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** A custom game as the player types it. The row limit and the seed may be blank, and the seed applies only where there is a maker. */
public record CustomGame(
        String pegs,
        String colours,
        Repeats repeats,
        boolean leadingZero,
        Scoring scoring,
        FeedbackKind feedback,
        Optional<Maker> maker,
        String rowLimit,
        String seed) {
    public enum Field {
        PEGS,
        COLOURS,
        ROW_LIMIT,
        SEED
    }

    public List<Choice<FeedbackKind>> feedbacks(Vocabulary words) {
        return FeedbackKind.RULES.stream()
                .map(kind -> new Choice<>(kind, words.textOf("keysKnown", kind), kind == feedback))
                .toList();
    }

    /** Whether it has any of the terms that the form folds away. */
    public boolean isUnusual() {
        return repeats == Repeats.GUESSES || !leadingZero || scoring != Scoring.STANDARD || !rowLimit.isBlank();
    }

    /** There are none where the player is not up against a maker. */
    public List<Choice<Maker>> makers() {
        return maker.map(chosen -> Choice.among("maker.choice", chosen)).orElse(List.of());
    }

    /** What is wrong with each field that has a problem, in the form's order. */
    public Map<Field, String> problems() {
        Map<Field, String> problems = new EnumMap<>(Field.class);
        OptionalInt slots = number(pegs, Rules.MAX_PEGS);
        if (slots.isEmpty()) {
            problems.put(Field.PEGS, Words.text("custom.badPegs", Rules.MAX_PEGS));
        }
        try {
            PegSet pegSet = BoardReader.pegSet(colours);
            int fewest = Rules.fewestColours(slots.orElse(1), repeats, leadingZero);
            if (pegSet.size() < fewest) {
                problems.put(
                        Field.COLOURS,
                        Words.text(
                                pegSet.size() < Rules.fewestColours(slots.orElse(1), repeats, true)
                                        ? "custom.tooFewColours"
                                        : "custom.onlyAZero",
                                fewest));
            } else if (feedback == FeedbackKind.SLOTS && !scoring.hasMarks()) {
                problems.put(Field.COLOURS, Words.text("custom.scoringWithoutMarks"));
            } else if (rules(slots.orElse(1), pegSet).isTooLargeForItsScoring()) {
                problems.put(
                        Field.COLOURS, Words.text("custom.tooLargeForScoring", Rules.MAX_CODES_FOR_OTHER_SCORINGS));
            }
        } catch (BadInput bad) {
            problems.put(Field.COLOURS, Words.capitalised(InputWords.cause(bad)) + ".");
        }
        if (!rowLimit.isBlank() && number(rowLimit, Position.MAX_ROWS).isEmpty()) {
            problems.put(Field.ROW_LIMIT, Words.text("custom.badLimit", Position.MAX_ROWS));
        }
        if (!seed.strip().matches("\\d{0,18}")) {
            problems.put(Field.SEED, Words.text("custom.badSeed"));
        }
        return problems;
    }

    /** Empty while there is a problem. */
    Optional<NewGames.Terms> terms(Game present) {
        if (!problems().isEmpty()) {
            return Optional.empty();
        }
        try {
            PegSet pegSet = BoardReader.pegSet(colours);
            Rules rules = rules(number(pegs, Rules.MAX_PEGS).orElseThrow(), pegSet);
            return Optional.of(new NewGames.Terms(
                    rules.withTries(number(rowLimit, Position.MAX_ROWS)),
                    pegSet.all().equals(present.pegSet().all()) ? present.pegSet() : pegSet,
                    maker.map(Opponent.class::cast).or(() -> NewGames.nextOpponent(present)),
                    seed.isBlank() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed.strip()))));
        } catch (BadInput bad) {
            return Optional.empty();
        }
    }

    private Rules rules(int slots, PegSet pegSet) {
        return new Rules(slots, pegSet.size(), repeats, leadingZero, scoring, feedback, OptionalInt.empty());
    }

    private static OptionalInt number(String text, int most) {
        return Stream.of(text.strip())
                .filter(digits -> digits.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .filter(value -> value >= 1 && value <= most)
                .findAny();
    }
}
