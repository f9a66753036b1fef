#!/bin/sh
self=$(readlink -f "$0")
APPDIR=${self%/bin/*}/lib/app
exec "${APPDIR%/app}/runtime/bin/java" JAVA_OPTIONS -cp "$APPDIR/mastermind.jar" mastermind.Main "$@"
