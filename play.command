#!/bin/sh
# On macOS, a double-click on this file starts the game. One on play.pyw opens an editor.
exec python3 "$(dirname "$0")/play.pyw" "$@"
