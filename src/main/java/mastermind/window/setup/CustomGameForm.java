package mastermind.window.setup;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.notation.paste.BoardReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.RowText;
import mastermind.notation.text.StatedRules;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.session.NewGames;
import mastermind.window.parts.FormWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringExample;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;

/**
 * This form takes any board within the limits. It has a line for each {@link RuleOption}, and is checked as a game's
 * headers are.
 */
public final class CustomGameForm extends FormWriter {
    /** This holds what the player has typed or chosen, by the name of its header. */
    private final Map<String, String> values = new HashMap<>();

    private final Game like;
    private String seed = "";

    public CustomGameForm(Shared shared) {
        super(shared, "custom-game");
        like = shared.ordinaryGame();
        Rules rules = like.maker().isPerson() ? like.rules() : ComputerMaker.withoutUsualTries(like.rules());
        values.put(Headers.PEGS, String.valueOf(rules.pegs()));
        values.put(Headers.COLOURS, RowText.colours(like.pegSet()));
        Stream.of(RuleOption.values()).forEach(option -> values.put(option.id(), rules.valueOf(option)));
    }

    @Override
    protected void write() {
        title("custom.title");
        ask("custom.pegs", valueOf(Headers.PEGS), typed -> values.put(Headers.PEGS, typed));
        ask("custom.colours", valueOf(Headers.COLOURS), typed -> values.put(Headers.COLOURS, typed));
        for (RuleOption option : RuleOption.values()) {
            String id = option.id();
            Consumer<String> set = chosen -> values.put(id, chosen);
            ask(
                    "rule." + id,
                    option.words().isEmpty()
                            ? field("rule." + id, valueOf(id), set)
                            : menu(
                                    id,
                                    option.words(),
                                    valueOf(id),
                                    word -> names.words().rule(option, word),
                                    set));
        }
        if (like.mode() == Mode.BREAK) {
            ask("custom.seed", seed, typed -> seed = typed.strip());
            body.add(muted(text("custom.apart")));
        }
        try {
            PegSet typed = BoardReader.pegSet(valueOf(Headers.COLOURS));

            int pegs = new Headers.Header(
                            Line.NONE, Headers.PEGS, valueOf(Headers.PEGS).strip())
                    .size(Expected.PEGS, Rules.MAX_PEGS);
            offer(
                    StatedRules.NOTHING.with(Headers.of(values)).on(pegs, typed.size(), BadInput.NO_LINE),
                    typed.all().equals(like.pegSet().all()) ? like.pegSet() : typed);
        } catch (BadInput bad) {
            finish(InputWords.cause(bad), "custom.start", () -> {});
        }
    }

    private String valueOf(String name) {
        return values.getOrDefault(name, "");
    }

    private void offer(Rules rules, PegSet pegSet) {
        add(rules.isHard() ? text("warning.hard") : "");
        if (rules.scoring() != Scoring.STANDARD) {
            add(names.scoring(rules.scoring()));
        }
        if (rules.scoring() != Scoring.STANDARD && rules.scoring() != Scoring.UNKNOWN) {
            body.add(new Part.Compared(ScoringExample.of(rules.scoring(), rules)));
        }
        boolean noPuzzle = like.isPuzzle() && (rules.limitsGuesses() || !PuzzleSetter.suits(rules));
        String badSeed = seed.matches("\\d{0,18}") ? "" : text("custom.badSeed");
        finish(noPuzzle ? text("custom.noPuzzles") : badSeed, "custom.start", () -> start(rules, pegSet));
        if (game.maker().isPerson() && !game.rows().isEmpty() && !rules.equals(game.rules()) && suitsTheRows(rules)) {
            foot.add(1, button("custom.keepRows", () -> {
                navigation.close();
                session.play(game.withRules(rules));
            }));
        }
    }

    private void start(Rules rules, PegSet pegSet) {
        Game board = Game.start(rules, new PegSet(pegSet.all()));
        if (Stream.of(Preset.values()).map(Preset::game).noneMatch(board::equals)) {
            shared.preferences().change(settings -> settings.withBoard(board));
        }
        OptionalLong dealt = seed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed));
        shared.starter()
                .start(
                        shared.newGames().deal(new NewGames.Terms(rules, pegSet, NewGames.nextOpponent(like), dealt)),
                        "");
    }

    /**
     * Returns whether the rules differ from the game's only in the scoring and the tries, neither of which changes what
     * a row may hold.
     */
    private boolean suitsTheRows(Rules rules) {
        Rules old = game.rules();
        return rules.pegs() == old.pegs()
                && rules.colours() == old.colours()
                && Stream.of(RuleOption.values())
                        .filter(option -> option != RuleOption.SCORING && option != RuleOption.TRIES)
                        .allMatch(option -> rules.valueOf(option).equals(old.valueOf(option)));
    }
}
