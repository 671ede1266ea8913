package schema

import (
	"bytes"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

func TestTheFilesAreUpToDate(t *testing.T) {
	for _, file := range Files() {
		if got, err := os.ReadFile("../../../docs/schemas/" + file.Name); err != nil || !bytes.Equal(got, file.Data) {
			t.Errorf("docs/schemas/%s is stale (%v); run: make docs", file.Name, err)
		}
	}
}

func TestEachTagHasItsEffect(t *testing.T) {
	settings, plan := Files()[0].Data, Files()[1].Data
	for _, c := range []struct {
		schema     []byte
		path, want string
	}{
		{settings, "additionalProperties", "false"},
		{settings, "properties.browser.enum", `["chromium","firefox","webkit",null]`},
		{settings, "properties.workers.description", `"Scenarios to run at once."`},
		{settings, "properties.app.required", `["start"]`},
		{settings, "properties.app.properties.start.type", `["string","number","boolean"]`},
		{settings, "properties.environments.additionalProperties.properties.clock.format", `"date-time"`},
		{settings, "properties.steps.items.properties.steps.items.type", `["string"]`},
		{settings, "properties.logins.additionalProperties.properties.@keys", `["check","max_age","steps","storage_state"]`},
		{plan, "required", `["tests"]`},
		{plan, "properties.tests.items.type", `["object","string"]`},
	} {
		if got := gjson.GetBytes(c.schema, c.path+"|@ugly").Raw; got != c.want {
			t.Errorf("%s is %s, want %s", c.path, got, c.want)
		}
	}
}

func TestTheDurationPatternAgreesWithTheDecoder(t *testing.T) {
	for _, text := range []string{"10s", "1500ms", "1m30s", "1.5h", ".5s", "10", "s", "10 s", "2d", ""} {
		_, err := time.ParseDuration(text)
		if got := regexp.MustCompile(durationPattern).MatchString(text); got != (err == nil) {
			t.Errorf("the pattern says %v for %q, and the decoder %v", got, text, err)
		}
	}
}
