package mastermind.launch;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.TimeZone;

/** This clock tells the system's time in the zone that the system has now. Java itself reads the zone only once. */
final class LocalClock extends Clock {
    private static final String ZONE_PROPERTY = "user.timezone";

    /**
     * This says whether a zone was named when Java started, in which case that zone stays. Java sets the property
     * itself when it first needs the zone, so the clock must be made before that.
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
