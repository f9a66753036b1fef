package mastermind.presenter.setup;

import mastermind.session.Preferences;
import mastermind.session.Session;
import mastermind.store.Settings;
import mastermind.watch.Watched;

/** The look of the window, whether hints allow for a slip, and the recent files. */
public final class SettingsPresenter {

    public final Watched<Settings> state;

    private final Preferences preferences;

    public SettingsPresenter(Preferences preferences, Session session) {
        this.preferences = preferences;
        state = preferences.settings();
        session.state.watch(now -> preferences.change(settings ->
                settings.withFront(now.game().mode(), now.game().origin().ownKey())));
    }

    public void chooseDark(boolean dark) {
        preferences.change(settings -> settings.withDark(dark));
    }

    public void chooseMotion(boolean motion) {
        preferences.change(settings -> settings.withMotion(motion));
    }

    public void chooseMakerMaySlip(boolean chosen) {
        preferences.change(settings -> settings.withMakerMaySlip(chosen));
    }

    public void resized(int width, int height, boolean maximised) {
        preferences.change(settings -> settings.withSize(width, height, maximised));
    }
}
