package mastermind.session.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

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

    @Test
    void aSearchThatIsReplacedIsToldToStop() {
        ManualBackground background = new ManualBackground();
        List<String> finished = new ArrayList<>();
        LatestJob latest = new LatestJob(background, failure -> fail(failure));
        for (String name : List.of("replaced", "newest")) {
            latest.search(
                    budget -> {
                        budget.check();
                        return finished.add(name);
                    },
                    added -> {});
        }
        background.finishAll();

        assertThat(finished).containsExactly("newest");
    }
}
