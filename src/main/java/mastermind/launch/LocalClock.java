package mastermind.launch;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.TimeZone;

/** The system's clock, in the time zone that the system has now. Java itself reads the zone only once. */
final class LocalClock extends Clock {
    private static final String ZONE_PROPERTY = "user.timezone";

    /**
     * A zone that was named when Java started stays. Java sets the property itself when it first needs the zone, so
     * this must be made before that.
     */
    private final boolean named = !System.getProperty(ZONE_PROPERTY, "").isEmpty();

    @Override
    public ZoneId getZone() {
        if (!named) {
            System.clearProperty(ZONE_PROPERTY);
            TimeZone.setDefault(null);
        }
        return ZoneId.systemDefault();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.system(zone);
    }

    @Override
    public Instant instant() {
        return Instant.now();
    }
}
