package failure

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestAnInferredCheckIsMarked(t *testing.T) {
	scenario := reporttest.Failed()
	scenario.Steps[scenario.Stopped()].Inferred = true
	if got := Render(scenario, Options{}); !strings.Contains(got, "(replayed from the lock file)\n              (inferred: a model chose what to expect)") {
		t.Error(got)
	}
}
