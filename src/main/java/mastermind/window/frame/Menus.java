package mastermind.window.frame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mastermind.game.DraftKeys;
import mastermind.game.GameKey;
import mastermind.game.Notes;
import mastermind.notation.text.Format;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.session.hint.HelpRequest;
import mastermind.store.Settings;
import mastermind.strategy.Suggestion;
import mastermind.window.board.Board;
import mastermind.window.board.DraftPresenter;
import mastermind.window.files.Example;
import mastermind.window.files.ExportPresenter;
import mastermind.window.files.ImportPresenter;
import mastermind.window.friend.MatchForm;
import mastermind.window.friend.OwnCodeForm;
import mastermind.window.friend.Sharing;
import mastermind.window.hint.HintCard;
import mastermind.window.kind.GameKind;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.HostSystem;
import mastermind.window.parts.Navigation;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.review.StatisticsPage;
import mastermind.window.setup.CustomGameForm;
import mastermind.window.setup.PegSets;
import mastermind.window.today.TutorialPage;
import mastermind.wording.Words;

/** This writes the menu bar. Every action of the window is here or on a button, and the usual ones have a shortcut. */
final class Menus extends CardWriter {
    private final Board board;
    private final ImportPresenter imports;
    private final ExportPresenter exports;

    Menus(Shared shared, Board board, ImportPresenter imports, ExportPresenter exports) {
        super(shared, "menus");
        this.board = board;
        this.imports = imports;
        this.exports = exports;
    }

    @Override
    protected void write() {
        Collections.addAll(body, file(), gameMenu(), edit(), view());
        List<Part> withKeys = body.stream().flatMap(Part::flattened).toList();
        body.add(menu(
                "menu.help",
                page("menu.howToPlay", () -> new HelpPage(shared, HelpPage.Topic.HOW_TO_PLAY, withKeys))
                        .on("F1"),
                page("learn.accept", () -> new TutorialPage(shared)),
                page("menu.shortcuts", () -> new HelpPage(shared, HelpPage.Topic.SHORTCUTS, withKeys))
                        .on("Shortcut+K"),
                page("menu.about", () -> new HelpPage(shared, HelpPage.Topic.ABOUT, withKeys))));
    }

    private Part file() {
        return menu(
                "menu.file",
                request("menu.open", Navigation.Request.OPEN).on("Shortcut+O"),
                menu(
                        "menu.recent",
                        shared.settings().recent().stream()
                                .map(file -> new Part.Button("recent", file, () -> imports.open(file)))),
                menu(
                        "menu.examples",
                        Stream.of(Example.values())
                                .map(example -> new Part.Button(
                                        "example-" + Words.id(example),
                                        textOf("example", example),
                                        () -> imports.openExample(example)))),
                Part.Text.SEPARATOR,
                button("menu.save", exports::save).on("Shortcut+S"),
                request("menu.saveAs", Navigation.Request.SAVE_AS).on("Shortcut+Shift+S"),
                Part.Text.SEPARATOR,
                request("menu.quit", Navigation.Request.QUIT).on("Shortcut+Q"));
    }

    private Part gameMenu() {
        GameKind kind = GameKind.of(shared);
        boolean mayAdvise = kind.allowsHints() && game.turn().takesAGuess();
        List<Part> items = new ArrayList<>(List.of(
                button("bar.new", kind::startNew).on("Shortcut+N"),
                page("menu.custom", () -> new CustomGameForm(shared)).on("Shortcut+Shift+N"),
                friend(),
                Part.Text.SEPARATOR,
                button("command.hint", () -> HintCard.advance(shared))
                        .on("Shortcut+I")
                        .enabledIf(kind.allowsHints()),
                button("command.rate", () -> shared.hints().open(HelpRequest.Kind.RATING))
                        .on("Shortcut+D")
                        .enabledIf(mayAdvise),
                button("command.best", () -> shared.hints().open(HelpRequest.Kind.GUESS))
                        .on("Shortcut+Shift+I")
                        .enabledIf(mayAdvise)));
        items.addAll(kind.commands());
        Collections.addAll(
                items,
                Part.Text.SEPARATOR,
                page("statistics.title", () -> new StatisticsPage(shared)).on("Shortcut+T"),
                advanced());
        return menu("menu.game", items.stream());
    }

    private Part friend() {
        Sharing sharing = new Sharing(shared);
        return menu(
                "menu.friend",
                page("match.new", () -> new MatchForm(shared)),
                button("match.goBack", () -> shared.starter().goTo(GameKey.MATCH))
                        .enabledIf((game.origin().match().isEmpty() || navigation.showsToday())
                                && session.kept(GameKey.MATCH).isPresent()),
                Part.Text.SEPARATOR,
                button("challenge.title", () -> sharing.copyChallenge(game)).enabledIf(sharing.canChallenge()),
                page("challenge.own", () -> new OwnCodeForm(shared)));
    }

    private Part advanced() {
        OptionalLong seed = game.origin().ownKey().isEmpty() ? game.maker().replaySeed() : OptionalLong.empty();
        return menu(
                "menu.advanced",
                setting("menu.makerMaySlip", Settings::makerMaySlip, Settings::withMakerMaySlip),
                button("menu.seed", () -> shared.copy(String.valueOf(seed.orElseThrow()), text("notice.seedCopied")))
                        .enabledIf(seed.isPresent()),
                button("menu.copyContest", () -> exports.copy(Format.CONTEST)).on("Shortcut+Shift+C"));
    }

    private Part edit() {
        DraftPresenter draft = board.draft();
        return menu(
                "menu.edit",
                GameKind.of(shared).undo().on("Shortcut+Z"),
                button("menu.redo", session::redo)
                        .on(HostSystem.WINDOWS ? "Shortcut+Y" : "Shortcut+Shift+Z")
                        .enabledIf(now.canRedo()),
                Part.Text.SEPARATOR,
                button("menu.copy", () -> exports.copy(Format.TYPED)).on("Shortcut+C"),
                request("menu.paste", Navigation.Request.PASTE).on("Shortcut+V"),
                Part.Text.SEPARATOR,
                button("menu.repeat", draft::repeatLastRow).on("Shortcut+R"),
                button("menu.fill", draft::fillRest).on("Shortcut+F"),
                button("menu.clear", draft::clear).on("Shortcut+L"),
                menu("menu.keysKnown", partialScores()),
                use("menu.useSmallest", findings.smallest()).on("Shortcut+U"),
                use("menu.useBest", findings.suggestion().map(Suggestion::guess))
                        .on("Shortcut+B"),
                Part.Text.SEPARATOR,
                request("menu.rows", Navigation.Request.FOCUS_ROWS).on("Shortcut+E"),
                request("menu.notes", Navigation.Request.FOCUS_NOTES).on("Shortcut+G"),
                button("menu.hold", board.notes()::toggleHold).on("Shortcut+P"),
                button("menu.clearNotes", () -> session.note(Notes.NONE)));
    }

    /**
     * Returns the score in the entry row as it would be if more or less of it were known. Marks and counts do not mix.
     */
    private Stream<Part> partialScores() {
        DraftKeys keys = now.entry().draft().keys();
        FeedbackKind told = game.rules().feedback();
        return Stream.of(FeedbackKind.values())
                .filter(kind -> now.entry().purpose().takesFeedback
                        && (kind == told
                                || kind == FeedbackKind.UNKNOWN
                                || (told == FeedbackKind.WHOLE && kind != FeedbackKind.SLOTS)))
                .map(kind -> new Part.Button(
                                "keys-known",
                                textOf("keysKnown", kind),
                                () -> board.draft().useKeys(keys.as(kind).feedback()))
                        .tickedIf(kind == keys.kind()));
    }

    private Part view() {
        return menu(
                "menu.view",
                Stream.concat(
                        new Tabs(shared).tabs().stream(),
                        Stream.of(
                                Part.Text.SEPARATOR,
                                setting("menu.dark", Settings::dark, Settings::withDark),
                                setting("menu.motion", Settings::motion, Settings::withMotion),
                                new PegSets(shared).menu(),
                                page("menu.language", () -> new LanguagePage(shared)))));
    }

    private Part.Button use(String key, Optional<Code> code) {
        return button(key, () -> code.ifPresent(session::use))
                .enabledIf(code.isPresent()
                        && now.showsSolver(findings)
                        && game.turn().takesAGuess());
    }

    private Part setting(String key, Predicate<Settings> isOn, BiFunction<Settings, Boolean, Settings> change) {
        boolean on = isOn.test(shared.settings());
        return button(key, () -> shared.preferences().change(settings -> change.apply(settings, !on)))
                .tickedIf(on);
    }

    private Part.Button page(String key, Supplier<CardWriter> page) {
        return button(key, () -> navigation.open(page.get()));
    }

    private Part.Button request(String key, Navigation.Request request) {
        return button(key, () -> navigation.request(request));
    }

    private Part menu(String key, Part... items) {
        return menu(key, Stream.of(items));
    }

    private Part menu(String key, Stream<? extends Part> items) {
        return new Part.Menu(key, text(key), items.map(Part.class::cast).toList());
    }
}
