package mastermind.launch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativesTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, true",
        "Windows 11, amd64, true",
        "Mac OS X, aarch64, true",
        "Mac OS X, x86_64, false",
        "Linux, aarch64, false",
        "Windows 10, x86, false",
        "FreeBSD, amd64, false"
    })
    void theUsualJarSuitsThreeMachines(String system, String processor, boolean suits) {
        assertThat(Natives.suit("Master-Mind for linux win mac-aarch64", system, processor))
                .isEqualTo(suits);
    }
}
