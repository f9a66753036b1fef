package mastermind.wording;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A language holds the bundle of messages for one locale. The commands always speak English, and the window chooses its
 * own language with {@link #use}.
 */
public final class Language {
    public static final String MESSAGES = "mastermind.wording.messages";

    /** This bundle has what only the commands say, and is not translated. */
    public static final String COMMANDS = "mastermind.wording.commands";

    /** This is the system's locale, as it was before the window chose its own. */
    public static final Locale SYSTEM = Locale.getDefault();

    public static final Language ENGLISH = new Language(Locale.ENGLISH);

    private static volatile Language inUse = ENGLISH;

    public final Locale locale;
    private final ResourceBundle messages;
    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

    private Language(Locale locale) {
        this.locale = locale;
        messages = ResourceBundle.getBundle(
                MESSAGES,
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    public static Language inUse() {
        return inUse;
    }

    /** Returns the language with this code, or the system's for an empty code. Without a translation it is English. */
    public static Language of(String code) {
        Locale locale = code.isEmpty() || code.equals(SYSTEM.getLanguage()) ? SYSTEM : Locale.forLanguageTag(code);
        return isTranslated(locale.getLanguage()) ? new Language(locale) : ENGLISH;
    }

    /** Returns English, and every language that has a file of messages. */
    public static List<Language> all() {
        return Stream.concat(
                        Stream.of(ENGLISH),
                        Stream.of(Locale.getISOLanguages())
                                .filter(Language::isTranslated)
                                .map(Language::of))
                .toList();
    }

    /** Makes this the language of all that is said from now on, by JavaFX's own controls too. */
    public void use() {
        inUse = this;
        Locale.setDefault(locale);
    }

    /** Returns a message that takes no arguments. */
    public String text(String key) {
        return (has(key) ? messages : ResourceBundle.getBundle(COMMANDS, Locale.ROOT)).getString(key);
    }

    boolean has(String key) {
        return messages.containsKey(key);
    }

    /** Formats a message. A choice on argument 3 is made on argument 13, which the caller fills with its count. */
    String format(String key, Object... arguments) {
        MessageFormat format = formats.computeIfAbsent(
                key, name -> new MessageFormat(text(name).replaceAll("\\{(\\d),choice", "{1$1,choice"), locale));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    private static boolean isTranslated(String code) {
        return Language.class.getResource("messages_" + code + ".properties") != null;
    }
}
