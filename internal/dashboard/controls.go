package dashboard

import (
	"regexp"
	"strings"
)

// controlFor has what the page offers in the place of each flag, or else the key of rote.yaml that does the same.
var controlFor = map[string]string{
	"--frozen": "Replay", "--base-url": "the Base URL field", "--target": "the Target list", "--app-id": "the App ID field",
	"--url": "the Start at field", "--login": "the Login field", "--tags": "a plan's tags",
	"--timeout": "timeout in rote.yaml", "--workers": "workers in rote.yaml", "--retries": "retries in rote.yaml",
	"--max-cost": "max_cost in rote.yaml", "--model": "model in rote.yaml", "--model-url": "model_url in rote.yaml",
	"--update-pictures": "`rote run --update-pictures` in a terminal",
	"--recompile":       "`rote run --recompile` in a terminal",
	"--max-turns":       "the limit with `rote explore --max-turns` in a terminal", "--max-time": "the limit with `rote explore --max-time` in a terminal",
}

// wordings are for the sentences in which a control's name alone would not read well.
var wordings = []struct {
	old *regexp.Regexp
	new string
}{
	{regexp.MustCompile("(?:running|`rote run[^`]*`) once without --frozen"), "choosing Run once instead of Replay"},
	{regexp.MustCompile(`^--update-pictures(?: instead of --frozen)?(,? if)`), "accepting the new picture below$1"},
	{regexp.MustCompile(`[Pp]assing --base-url`), "filling in the Base URL field"},
	{regexp.MustCompile(`pass --base-url`), "fill in the Base URL field"},
	{regexp.MustCompile(`Pass --base-url`), "Fill in the Base URL field"},
	{regexp.MustCompile(`, as in (--base-url|--app-id) `), " in $1, as in "},
	{regexp.MustCompile(`Add --target (\w+)`), "Choose $1 in --target"},
	{regexp.MustCompile(`--target (maestro|playwright)`), "$1 as the Target"},
	{regexp.MustCompile(`give it with --url`), "put it in --url"},
	{regexp.MustCompile(`Give that address with --url`), "Put that address in --url"},
	{regexp.MustCompile(`leave --login out`), "leave --login empty"},
	{regexp.MustCompile(`a --timeout of`), "a --timeout, of"},
	{regexp.MustCompile(`Add --model (\S+?)(, or set model in rote\.yaml)?(\s|$)`), "Add `model: $1` to rote.yaml, and restart the dashboard$3"},
	{regexp.MustCompile(`(: |use )--model ([\w/]+)`), "$1`model: $2` in rote.yaml"},
	{regexp.MustCompile(`add --model-url (\S+)`), "add `model_url: $1` to rote.yaml"},
	{regexp.MustCompile(`Add --strength (\w+)`), "Set `strength: $1` in rote.yaml"},
	{regexp.MustCompile(`--strength (\w+)`), "`strength: $1`"},
	{regexp.MustCompile(`add --allow-origin (\S+)`), "add $1 to allow_origins in rote.yaml"},
	{regexp.MustCompile(`--allow-origin ([^\s,]+)`), "adding $1 to allow_origins in rote.yaml"},
}

var (
	// quotedOrNot parts a message, since what is in quotes is a user's or a page's.
	quotedOrNot = regexp.MustCompile(`"[^"\n]*"|“[^”\n]*”|[^"“]+|.`)
	// commandOrFlag takes a command whole, since that is for a terminal.
	commandOrFlag = regexp.MustCompile("`[^`\n]*`|\\b(?:rote (?:run|check|explore|export)|npx|npm) [^\n]*|\\B--[a-z][a-z-]*")
)

// namingControls rewords one of rote's messages for a reader who has the page, and no command line.
func namingControls(message string) string {
	if !strings.Contains(message, "--") {
		return message
	}
	return quotedOrNot.ReplaceAllStringFunc(message, func(part string) string {
		if strings.HasPrefix(part, `"`) || strings.HasPrefix(part, "“") {
			return part
		}
		for _, wording := range wordings {
			part = wording.old.ReplaceAllString(part, wording.new)
		}
		return commandOrFlag.ReplaceAllStringFunc(part, func(flag string) string {
			if control, ok := controlFor[flag]; ok {
				return control
			}
			return flag
		})
	})
}
