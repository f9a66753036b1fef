package mastermind.window.setup;

import java.util.List;
import java.util.stream.Stream;
import mastermind.game.NamedSet;
import mastermind.game.Paints;
import mastermind.game.PegLook;
import mastermind.wording.Language;
import mastermind.wording.Words;

/** These are the peg sets that most real boards come with. */
enum UsualSet {
    SIX("red green blue yellow black white"),
    SIX_AND_HOLE("red green blue yellow black white empty"),
    HASBRO("white pink green red orange silver yellow blue");

    private final String names;

    UsualSet(String names) {
        this.names = names;
    }

    NamedSet set() {
        List<PegLook> pegs = Stream.of(names.split(" "))
                .map(name -> new PegLook(name, Paints.named(name).orElseThrow()))
                .toList();
        return new NamedSet(Language.ENGLISH.text("set.title." + Words.id(this)), pegs, this == HASBRO);
    }

    /** Returns the title to show. A usual set is stored under its English title. */
    static String titleOf(NamedSet set) {
        return Stream.of(values())
                .filter(usual -> usual.set().equals(set))
                .map(usual -> Words.of("set.title", usual))
                .findAny()
                .orElse(set.title());
    }
}
