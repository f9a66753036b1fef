package mastermind.window.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.NamedSet;
import mastermind.game.PegSet;
import mastermind.game.RowHistory;
import mastermind.notation.save.Challenge;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Words;

/**
 * This record chooses among the peg sets. A change of set keeps the rows: the first peg of one set becomes the first of
 * the other.
 */
public record PegSets(Shared shared) {
    public Part menu() {
        Game game = shared.session().game();
        PegSet present = game.pegSet();
        boolean numbered =
                present.equals(Alphabets.fromOne(present.size())) || present.equals(Alphabets.fromZero(present.size()));
        List<Part> items = new ArrayList<>();
        items.add(new Part.Button(
                        "numbered",
                        Words.text("set.numbered"),
                        numbered
                                ? () -> {}
                                : () -> shared.session().play(game.withPegSet(Alphabets.fromOne(present.size()))))
                .tickedIf(numbered));
        all().forEach(set -> items.add(new Part.Button("set", UsualSet.titleOf(set), () -> use(set))
                .tickedIf(present.named().equals(Optional.of(set)))));
        items.add(Part.Text.SEPARATOR);
        items.add(new Part.Button(
                "edit-sets",
                Words.text("menu.editPegSets"),
                () -> shared.navigation().open(new PegSetForm(shared))));
        return new Part.Menu("peg-sets", Words.text("menu.pegSet"), items);
    }

    /** Returns the usual sets, and then the player's own. */
    List<NamedSet> all() {
        return Stream.concat(Stream.of(UsualSet.values()).map(UsualSet::set), shared.settings().pegSets().stream())
                .toList();
    }

    void use(NamedSet set) {
        Game game = shared.session().game();
        int colours = game.rules().colours();
        Game changed = game.withPegSet(set.forColours(RowHistory.couldHave(game, set.size()) ? set.size() : colours));
        if (!changed.equals(game)) {
            shared.session().play(changed);
        }
        if (changed.rules().colours() == set.size()) {
            shared.notices().remark(Words.text("set.inUse"));
        } else if (!game.rules().couldHave(set.size())) {
            shared.notices().remark(Words.text("set.unsuited", set.size()));
        } else if (isFreshlyDealt(game)) {
            shared.starter().startAnother(shared.newGames().another(changed));
        } else {
            shared.notices().remark(Words.text("set.nextGame", colours, set.size()));
        }
    }

    /** Returns whether the game is one that the computer has just dealt, so that another would do as well. */
    private static boolean isFreshlyDealt(Game game) {
        return game.rows().isEmpty()
                && game.opponent().isPresent()
                && game.origin().ownKey().isEmpty()
                && (game.opponent().get() != Maker.FRIEND
                        || game.maker().secret().isEmpty())
                && !Challenge.isOriginOf(game);
    }
}
