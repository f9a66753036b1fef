package mastermind.testing;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** A clock whose time and zone the test sets. */
public final class ManualClock extends Clock {
    private ZonedDateTime now = ZonedDateTime.parse("2027-03-01T12:00Z");

    public void set(String time) {
        now = ZonedDateTime.parse(time);
    }

    @Override
    public ZoneId getZone() {
        return now.getZone();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return fixed(instant(), zone);
    }

    @Override
    public Instant instant() {
        return now.toInstant();
    }
}
