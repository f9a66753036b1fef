package mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SplitMixTest {
    @Test
    void givesTheSequenceThatReleasedSeedsWereDealtBy() {
        assertThat(SplitMix.first(0)).isEqualTo(0xE220A8397B1DCDAFL);
        assertThat(SplitMix.output(0, 1)).isEqualTo(0x6E789E6AA1B965F4L);
    }
}
