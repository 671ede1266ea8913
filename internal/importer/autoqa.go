package importer

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/settings"
)

// nodesPerTurn is what one turn counts for in autoQA's RECURSION_LIMIT.
const nodesPerTurn = 3

// autoQAModels are its defaults for the providers that have none in rote.
var autoQAModels = map[string]string{"ollama": "gemma4:31b-cloud", "lmstudio": "local-model"}

// Exploration is the part of rote explore that the variables of autoQA have a say in.
type Exploration struct {
	Objective string
	MaxTurns  int
	// WindowChosen says that a flag has decided whether the browser shows, and Mailed that the report has a recipient.
	WindowChosen, Mailed bool
	// Verbose asks to be shown each step's actions, and Code its code.
	Verbose, Code bool
	// Warnings are about variables that cannot have their effect.
	Warnings []string
}

// ReadAutoQA fills in what flags and rote's own settings have left open, here and in the settings.
func (x *Exploration) ReadAutoQA(s *settings.Settings, hasDisplay bool) error {
	getenv := func(name string) string { return variable(s.Env, name) }
	x.Verbose, x.Code = isOn(getenv("VERBOSE")), isOn(getenv("DEBUG_LOCATORS"))
	fromVariable := strings.TrimSpace(x.Objective) == ""
	if fromVariable {
		x.Objective = getenv("OBJECTIVE")
	}
	if text := getenv("RECURSION_LIMIT"); text != "" && x.MaxTurns == 0 {
		limit, err := strconv.Atoi(text)
		if err != nil || limit < 1 {
			return fmt.Errorf("RECURSION_LIMIT is %q, which is not a number of 1 or more\n  Fix it, or use --max-turns", text)
		}
		x.MaxTurns = max(limit/nodesPerTurn, 1)
	}
	if text := getenv("HEADLESS"); text != "" && !isOn(text) && !x.WindowChosen {
		if s.Browser.Headed = hasDisplay; !hasDisplay {
			x.Warnings = append(x.Warnings, "HEADLESS asks for a window, but there is no display, so none opens.")
		}
	}
	if isOn(getenv("AUTO_SEND_DONE_REPORT")) && !x.Mailed {
		x.Warnings = append(x.Warnings, "AUTO_SEND_DONE_REPORT names no recipient, so no mail is sent. Add --mail-to ADDRESS.")
	}
	provider, name := strings.ToLower(getenv("LLM")), getenv("LLM_MODEL")
	if s.Model.Name != "" || provider == "" && name == "" && !fromVariable {
		return nil
	}
	provider = cmp.Or(provider, "ollama")
	s.Model.Name = strings.TrimSuffix(provider+"/"+cmp.Or(name, autoQAModels[provider]), "/")
	return nil
}

func isOn(value string) bool { return strings.EqualFold(value, "true") }
