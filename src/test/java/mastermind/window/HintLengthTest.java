package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import mastermind.window.parts.Part;
import mastermind.wording.Words;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** This test reads every hint of some seeded games. {@code -Dgames=200} measures more of them. */
@Tag("slow")
class HintLengthTest extends Driver {
    @Test
    void aCardHoldsAtMostFortyWordsAndNoRoundaboutReason() {
        List<Integer> lengths = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("games", 12); seed++) {
            Rules rules =
                    List.of(new Rules(4, 6), new Rules(3, 6), new Rules(5, 5)).get(seed % 3);
            Position rows = RandomPositions.honest(rules, 2 + seed % 4, RandomPositions.random(seed));
            load(GameWriter.copy(Game.copiedFrom(rows, Alphabets.fromOne(rules.colours())), Format.TYPED));
            while (!entry().finished() && nextHint()) {
                String text = Words.sentences(card("hint")
                        .parts()
                        .filter(Part.Text.class::isInstance)
                        .map(Part::label)
                        .toArray(String[]::new));
                lengths.add(text.split("\\s+").length);
                if (titleOf("hint").equals("Compare the slots")) {
                    assertThat(litRows())
                            .as(text)
                            .noneMatch(row -> rows.row(row - 1).feedback().black() == 0);
                }
            }
        }
        Collections.sort(lengths);
        System.out.printf(
                "%d hint cards: median %d words, worst %d%n",
                lengths.size(), lengths.get(lengths.size() / 2), Collections.max(lengths));

        assertThat(lengths).hasSizeGreaterThan(50).allMatch(words -> words <= 40);
    }

    private boolean nextHint() {
        press("Hint");
        return cards().contains("hint");
    }
}
