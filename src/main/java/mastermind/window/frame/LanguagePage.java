package mastermind.window.frame;

import java.util.List;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Language;

/** This page offers the system's language, and each language that the window has. */
final class LanguagePage extends CardWriter {
    private final List<Language> languages = Language.all();

    LanguagePage(Shared shared) {
        super(shared, "language");
    }

    @Override
    protected void write() {
        title("language.title");
        closedBy(navigation::close);
        offer("", text("language.system"));
        languages.forEach(language -> offer(language.locale.getLanguage(), language.text("language.name")));
    }

    private void offer(String code, String name) {
        body.add(new Part.Button("language-" + code, name, () -> {
                    shared.preferences().change(settings -> settings.withLanguage(code));
                    shared.notices().remark("");
                    navigation.close();
                })
                .tickedIf(code.equals(shared.settings().language())));
    }
}
