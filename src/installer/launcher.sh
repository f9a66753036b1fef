#!/bin/sh
self=$(readlink -f "$0")
APPDIR=${self%/bin/*}/lib/app
# Java 25.0.3 would run the classes in a cache that is older than the jar (JDK-8377932).
stale=$(find "$APPDIR/mastermind.jar" -newer "$APPDIR/mastermind.aot" 2>/dev/null)
exec "${APPDIR%/app}/runtime/bin/java" JAVA_OPTIONS ${stale:+-XX:AOTMode=off} -cp "$APPDIR/mastermind.jar" mastermind.Main "$@"
