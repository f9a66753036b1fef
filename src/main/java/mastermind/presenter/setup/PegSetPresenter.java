package mastermind.presenter.setup;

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
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.session.Preferences;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** Chooses, makes and keeps peg sets. A change of set keeps the rows: the first peg of one set becomes the first of the other. */
public final class PegSetPresenter {
    /** The numbered pegs, and then each set. */
    public final Watched<List<Choice<String>>> choices;

    private static final String NUMBERED = "";

    private final Session session;
    private final Preferences preferences;
    private final GameStarter starter;
    private final Notices notices;

    public PegSetPresenter(Session session, Preferences preferences, GameStarter starter, Notices notices) {
        this.session = session;
        this.preferences = preferences;
        this.starter = starter;
        this.notices = notices;
        choices = session.state
                .map(now -> now.game().pegSet())
                .combine(preferences.settings(), (present, settings) -> choices(present));
    }

    public void choose(String title) {
        Game game = session.game();
        if (title.equals(NUMBERED) && !isNumbered(game.pegSet())) {
            session.play(game.withPegSet(Alphabets.fromOne(game.rules().colours())));
        }
        sets().filter(set -> set.title().equals(title)).findFirst().ifPresent(this::use);
    }

    /** What the editor can start from: a copy of each usual set, and the player's own. */
    public List<Choice<SetDraft>> drafts() {
        List<NamedSet> own = preferences.settings().get().pegSets();
        Optional<NamedSet> present = session.game().pegSet().named();
        return sets().map(set -> own.contains(set)
                        ? new Choice<>(
                                SetDraft.of(set, set.title(), set.title()),
                                set.title(),
                                present.equals(Optional.of(set)))
                        : new Choice<>(
                                SetDraft.of(set, "", freshTitle()),
                                Words.text("set.copyOf", set.title()),
                                present.equals(Optional.of(set))))
                .toList();
    }

    /** Empty if the draft can be saved. */
    public String problem(SetDraft draft) {
        return draft.problem(titles()).orElse("");
    }

    /** Keeps the set, and plays with it. Does nothing while it has a problem. */
    public void save(SetDraft draft) {
        if (problem(draft).isEmpty()) {
            preferences.change(
                    settings -> settings.withoutPegSet(draft.stored()).withPegSet(draft.set()));
            use(draft.set());
        }
    }

    /** A game that is played with the set keeps its pegs. */
    public void delete(SetDraft draft) {
        preferences.change(settings -> settings.withoutPegSet(draft.stored()));
    }

    private void use(NamedSet set) {
        Game game = session.game();
        int colours = game.rules().colours();
        Game changed = game.withPegSet(set.forColours(RowHistory.couldHave(game, set.size()) ? set.size() : colours));
        if (!changed.equals(game)) {
            session.play(changed);
        }
        if (changed.rules().colours() == set.size()) {
            notices.remark(Words.text("set.inUse"));
            return;
        }
        if (!game.rules().couldHave(set.size())) {
            notices.remark(Words.text("set.unsuited", set.size()));
        } else if (isFreshlyDealt(game)) {
            starter.startAnother(changed);
        } else {
            notices.remark(Words.text("set.nextGame", colours, set.size()));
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

    private List<Choice<String>> choices(PegSet present) {
        Stream<Choice<String>> named = sets().map(set ->
                new Choice<>(set.title(), set.title(), present.named().equals(Optional.of(set))));
        return Stream.concat(Stream.of(new Choice<>(NUMBERED, Words.text("set.numbered"), isNumbered(present))), named)
                .toList();
    }

    private static boolean isNumbered(PegSet set) {
        return set.equals(Alphabets.fromOne(set.size())) || set.equals(Alphabets.fromZero(set.size()));
    }

    private Stream<NamedSet> sets() {
        return Stream.concat(
                Stream.of(UsualSet.values()).map(UsualSet::set), preferences.settings().get().pegSets().stream());
    }

    private List<String> titles() {
        return sets().map(NamedSet::title).toList();
    }

    private String freshTitle() {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> Words.text("set.fresh", number))
                .filter(title -> titles().stream().noneMatch(title::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }
}
