package mastermind.session.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mastermind.testing.ManualBackground;
import org.junit.jupiter.api.Test;

class LatestJobTest {
    @Test
    void onlyTheNewestJobsResultOrFailureIsDelivered() {
        ManualBackground background = new ManualBackground();
        List<String> shown = new ArrayList<>();
        LatestJob latest = new LatestJob(background, failure -> shown.add("failure"));
        latest.<String>replace((cancelled, partial) -> "before undo", shown::add);
        latest.<String>replace(
                (cancelled, partial) -> {
                    throw new IllegalStateException();
                },
                shown::add);
        latest.<String>replace((cancelled, partial) -> "after undo", shown::add);

        background.finishAllLate();

        assertThat(shown).containsExactly("after undo");
    }
}
