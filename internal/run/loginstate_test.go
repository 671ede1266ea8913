package run

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/secret"
)

func TestTheTokensAndTheEndOfASavedLogin(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "state.json")
	// The web token's claims are {"exp":4000000000}.
	const state = `{"cookies": [{"name": "s", "value": "letters-only", "httpOnly": true, "expires": 4100000000}, {"name": "theme", "value": "midnight", "expires": -1}],
	"origins": [{"localStorage": [{"name": "u", "value": "{\"t\": \"eyJhbGciOiJub25lIn0.eyJleHAiOjQwMDAwMDAwMDB9.c2ln\"}"}],
	"indexedDB": [{"stores": [{"records": [{"value": {"refresh": "in-a-database-0123"}}]}]}]}]}`
	if err := os.WriteFile(path, []byte(state), 0o600); err != nil {
		t.Fatal(err)
	}
	var secrets secret.Set
	end, err := inspectState("", path, &secrets)
	if want := time.Unix(4000000000, 0).Add(-time.Minute); err != nil || !end.Round(time.Minute).Equal(want.Round(time.Minute)) {
		t.Errorf("it ends at %v, %v; want %v", end, err, want)
	}
	if got := secrets.Redact("letters-only midnight eyJhbGciOiJub25lIn0.eyJleHAiOjQwMDAwMDAwMDB9.c2ln in-a-database-0123"); got != "*** midnight *** ***" {
		t.Errorf("got %s", got)
	}
}
