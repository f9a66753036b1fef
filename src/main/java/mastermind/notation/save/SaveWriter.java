package mastermind.notation.save;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mastermind.game.ComputerMaker;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Origin;
import mastermind.game.PersonMaker;
import mastermind.game.PuzzleSetter;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.RowText;
import mastermind.notation.text.SetText;
import mastermind.notation.text.Spelling;
import mastermind.rules.Position;

/**
 * This class writes a whole game in the newest version of the save format. The terms come before the moves, so that
 * {@link CutSave} can read a file whose end is lost.
 *
 * <p>A save has the headers of a typed game, and these:
 *
 * <ul>
 *   <li>{@code mastermind} gives the format's version, and {@code rows} the number of rows.
 *   <li>{@code mode} is {@code break}, {@code make}, {@code assist} or {@code puzzle}. {@code row-limit} gives the
 *       tries, {@code ending} an ending such as {@code gave-up}, and {@code aided} whether help was used.
 *   <li>{@code maker}, {@code seed}, {@code strength}, {@code scores-itself} and {@code secret} describe the two sides.
 *       The secret is scrambled, so that a glance does not show it.
 *   <li>{@code id} makes a game count only once, and tells a daily's day. {@code late} marks a daily that was played
 *       after its day, {@code practice} a game that does not count, and {@code friend} holds a friend's result.
 *   <li>{@code level}, {@code lesson}, {@code series}, {@code difficulty} and {@code wrong-answers} describe a puzzle.
 *       While it has no rows yet, its {@code id} is its seed.
 *   <li>{@code match} holds a match's terms and names. Each earlier game of the match has a {@code played} line, which
 *       is scrambled like the secret.
 *   <li>{@code set-aside} names a row that is set aside. {@code corrected} keeps the first score of a row that was
 *       changed, and {@code changed-after} says how many rows there were then.
 *   <li>{@code unscored} holds a guess that waits for its feedback, and {@code draft} the entry row.
 *   <li>{@code crossed}, {@code sure}, {@code held} and {@code flagged} are the notes, which {@link NotesText}
 *       describes.
 *   <li>{@code peg-set} holds the set's name, key colour and pegs, form-encoded, as in
 *       {@code Our+board red 95b3ee:light+blue hole:empty}.
 * </ul>
 */
public final class SaveWriter {
    private SaveWriter() {}

    public static String write(SavedGame saved) {
        Game game = saved.game();
        List<String> lines = new ArrayList<>(
                List.of(SaveReader.VERSION_HEADER + ": " + SaveReader.VERSION, "mode: " + Spelling.of(game.mode())));
        Position position = game.position().under(game.rules().board());
        List<String> typed = RowText.write(position, game.pegSet()).lines().toList();
        int firstRow = typed.size() - position.size();
        lines.addAll(typed.subList(0, firstRow));
        game.pegSet().named().ifPresent(set -> lines.add("peg-set: " + SetText.write(set)));
        lines.addAll(sides(game));
        game.maker().secret().ifPresent(secret -> lines.add("secret: " + SecretScrambler.scramble(secret)));
        game.declared().ifPresent(ending -> lines.add("ending: " + Spelling.of(ending)));
        lines.add("aided: " + (saved.aided() ? "yes" : "no"));
        if (saved.wrongAnswers() > 0) {
            lines.add("wrong-answers: " + saved.wrongAnswers());
        }
        if (!saved.friendsResult().isEmpty()) {
            lines.add("friend: " + SetText.encoded(saved.friendsResult()));
        }
        lines.add("rows: " + game.rows().size());
        for (int at = 0; at < game.rows().size(); at++) {
            Row row = game.rows().get(at);
            String number = (at + 1) + ": ";
            if (row.setAside()) {
                lines.add("set-aside: " + number + RowText.write(row.clue(), game.pegSet()));
            }
            row.firstSaid().ifPresent(said -> lines.add("corrected: " + number + KeysText.write(said)));
            if (row.changedAfter() > 0) {
                lines.add("changed-after: " + number + row.changedAfter());
            }
        }
        game.unscored()
                .ifPresent(guess -> lines.add("unscored: " + game.pegSet().of(guess)));
        lines.addAll(NotesText.write(saved.notes()));
        lines.add("draft: " + RowText.write(saved.draft(), game.pegSet()));
        lines.addAll(typed.subList(firstRow, typed.size()));
        return String.join("\n", lines) + "\n";
    }

    public static String techniques(Grading grading) {
        return grading.techniques().stream().sorted().map(Spelling::of).collect(Collectors.joining(" "));
    }

    /** Returns the lines that say who makes the code, who breaks it, and where the game came from. */
    private static List<String> sides(Game game) {
        List<String> lines = new ArrayList<>();
        if (game.maker() instanceof ComputerMaker computer) {
            lines.addAll(List.of("maker: " + Spelling.of(computer.style()), "seed: " + computer.seed()));
            game.guesser().ifPresent(strength -> lines.add("strength: " + Spelling.of(strength)));
        } else if (game.maker() instanceof PuzzleSetter setter) {
            setter.level().ifPresent(level -> lines.add("level: " + Spelling.of(level)));
            if (setter.series() != PuzzleSetter.Series.LEVEL) {
                lines.add("series: " + Spelling.of(setter.series()));
            }
            setter.grading()
                    .ifPresent(grading ->
                            lines.add(("difficulty: " + grading.difficulty() + " " + techniques(grading)).strip()));
        } else if (game.maker() instanceof PersonMaker person && game.guesser().isPresent()) {
            lines.addAll(List.of(
                    "strength: " + Spelling.of(game.guesser().get()),
                    "scores-itself: " + (person.delegates() ? "yes" : "no")));
        }
        game.rules().tries().ifPresent(tries -> lines.add("row-limit: " + tries));
        game.origin().lesson().ifPresent(lesson -> lines.addAll(List.of("lesson: " + Spelling.of(lesson), "id: 0")));
        game.origin().daily().filter(Daily::late).ifPresent(daily -> lines.add("late: yes"));
        game.origin().recordId().ifPresent(id -> lines.add("id: " + id));
        if (!game.maker().isPerson() && game.origin().equals(Origin.uncounted())) {
            lines.add("practice: yes");
        }
        game.origin().match().map(MatchText::write).ifPresent(lines::addAll);
        return lines;
    }
}
