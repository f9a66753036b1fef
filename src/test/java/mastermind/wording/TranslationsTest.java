package mastermind.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Properties;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.testing.Texts;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** These tests hold each translation against the English messages. */
class TranslationsTest {
    private static final String PRINTED = "\\{(\\d)(?!,choice)";
    private static final String CHOSEN_BY = "\\{(\\d),choice";

    static Stream<String> languages() {
        return Language.all().stream().skip(1).map(language -> language.locale.getLanguage());
    }

    @AfterEach
    void speakEnglish() {
        Language.ENGLISH.use();
    }

    @Test
    void theLanguagesAreFoundByTheirFiles() {
        assertThat(languages()).contains("de", "es", "zh");
        assertThat(Language.of("fi")).isSameAs(Language.ENGLISH);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyKeyIsThereWithTheSameArguments(String code) throws IOException {
        Properties english = read("");
        Properties translated = read("_" + code);

        assertThat(translated.stringPropertyNames()).containsAll(english.stringPropertyNames());
        assertThat(translated.stringPropertyNames()).allSatisfy(key -> {
            // A language may need a sentence for digits where English does not.
            String model = english.getProperty(key, english.getProperty(key.replace("@digits", "")));
            String own = translated.getProperty(key);
            assertThat(model).as(key).isNotNull();
            assertThat(Texts.found(own, PRINTED)).as(key).isEqualTo(Texts.found(model, PRINTED));
            assertThat(Texts.found(model, "\\{(\\d)")).as(key).containsAll(Texts.found(own, CHOSEN_BY));
            assertThat(key.startsWith("date.") ? "" : own).as(key).doesNotContain("'");
        });
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyPatternFormatsWithNothingLeftOver(String code) throws IOException {
        Language.of(code).use();

        for (String key : read("_" + code).stringPropertyNames()) {
            for (int number = 0; number < 3; number++) {
                assertThat(Words.text(key, Collections.nCopies(6, number).toArray()))
                        .as(key)
                        .doesNotContain("{", "}");
            }
        }
        assertThat(Words.date(LocalDate.of(2027, 1, 2))).contains("2").doesNotContain("January");
        assertThat(Stream.of(ColourName.values()).map(colour -> ColourWords.shown(colour.word())))
                .doesNotHaveDuplicates();
    }

    private static Properties read(String suffix) throws IOException {
        Properties properties = new Properties();
        try (Reader file = Files.newBufferedReader(
                Path.of("src/main/resources/mastermind/wording/messages" + suffix + ".properties"))) {
            properties.load(file);
        }
        return properties;
    }
}
