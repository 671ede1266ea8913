#!/usr/bin/env bash
# Names the rote that the job has installed, if it has one. The project's own comes first.
set -euo pipefail

PATH="$PWD/node_modules/.bin:$GITHUB_WORKSPACE/node_modules/.bin:$PATH"
echo "path=$(command -v rote || true)" >>"$GITHUB_OUTPUT"
