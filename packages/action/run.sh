#!/usr/bin/env bash
# Runs rote, gathers its reports and evidence in one folder, and exits as rote did.
set -euo pipefail

report="$(mktemp -d "$RUNNER_TEMP/rote-report.XXXXXX")"
args=(run --report github --report "html=$report/report.html" --report "json=$report/report.json" --report "junit=$report/junit.xml")
if [[ -n $INPUT_BASE_URL ]]; then
	args+=("--base-url=$INPUT_BASE_URL")
fi

# xargs splits at spaces and honours quotes, but expands nothing.
if [[ $INPUT_ARGS == *[![:space:]]* ]]; then
	words="$(mktemp "$RUNNER_TEMP/rote-args.XXXXXX")"
	if ! printf '%s\n' "$INPUT_ARGS" | xargs printf '%s\0' >"$words"; then
		echo "::error::The args input cannot be split into words. Close each quote on the line that opens it."
		echo "exit-code=2" >>"$GITHUB_OUTPUT"
		exit 2
	fi
	while IFS= read -r -d '' word; do args+=("$word"); done <"$words"
fi

code=0
"$ROTE" "${args[@]}" || code=$?
printf 'exit-code=%s\nreport-folder=%s\n' "$code" "$report" >>"$GITHUB_OUTPUT"

# A copy, because upload-artifact skips hidden folders. Only runs/, because logins/ holds live cookies.
if [[ -d $INPUT_OUTPUT/runs ]]; then
	cp -R -- "$INPUT_OUTPUT/runs" "$report/runs" || echo "::warning::Some screenshots or traces could not be kept."
fi
exit "$code"
