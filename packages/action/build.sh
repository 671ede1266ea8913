#!/usr/bin/env bash
# Builds rote from the action's own files.
set -euo pipefail

cd "$GITHUB_ACTION_PATH"
folder="$(mktemp -d "$RUNNER_TEMP/rote-bin.XXXXXX")"
GOWORK=off go build -o "$folder/" ./cmd/rote
echo "path=$folder/rote" >>"$GITHUB_OUTPUT"
