package record

import (
	"strings"
	"testing"
)

func TestScrub(t *testing.T) {
	for _, c := range []struct{ name, secret, events, want string }{
		{
			"numbers stay numbers", "1234",
			`{"type":"log","time":1234.5,"message":"pin 1234"}`,
			`{"message":"pin ***","time":1234.5,"type":"log"}`,
		},
		{
			"a code filled one box at a time", "4711",
			`{"type":"before","method":"fill","params":{"value":"4"}} {"type":"before","method":"fill","params":{"value":"711"}}
			 {"type":"before","method":"fill","params":{"value":"7"}} {"type":"before","method":"keyboardType","params":{"text":"11"}}`,
			`{"value":"***"} {"value":"711"} {"value":"***"} {"text":"***"}`,
		},
		{
			"typing that was cut short", "framework-9",
			`{"type":"before","method":"type","params":{"text":"framewo"}} {"type":"frame-snapshot","url":"/?q=frame"}`,
			`{"text":"***"} {"type":"frame-snapshot","url":"/?q=***"}`,
		},
		{
			"a password field that nobody declared", "",
			`{"type":"frame-snapshot","html":["INPUT",{"type":"password","__playwright_value_":"abc"}]}`,
			`"__playwright_value_":"***"`,
		},
		{
			"a cookie that is a setting or an address", "",
			`{"type":"after","cookies":[{"value":"dark"},{"value":"/account/orders"}],"text":"dark-/account/orders"}`,
			`[{"value":"***"},{"value":"***"}] "dark-/account/orders"`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			raw, err := (&archive{files: map[string][]byte{"trace.trace": []byte(c.events)}}).zip()
			must(t, err)
			clean, err := scrub(raw, setOf([]string{c.secret}), nil)
			must(t, err)
			path, err := store(t.TempDir(), "trace.zip", strings.NewReader(string(clean)))
			must(t, err)
			got := contents(t, path)
			rest := got
			for want := range strings.FieldsSeq(c.want) {
				var found bool
				if _, rest, found = strings.Cut(rest, want); !found {
					t.Fatalf("%s is missing, or out of order, in %s", want, got)
				}
			}
		})
	}
}
