package explore

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/run"
)

// nodesPerTurn is what one turn counts for in autoQA's RECURSION_LIMIT.
const nodesPerTurn = 3

// autoQAModels are its defaults for the providers that have none in rote.
var autoQAModels = map[string]string{"ollama": "gemma4:31b-cloud", "lmstudio": "local-model"}

// readAutoQA reads the variables of autoQA. Flags and rote's own settings go before them.
func (p *mission) readAutoQA(getenv func(string) string, hasModel, hasDisplay bool) error {
	fromVariable := strings.TrimSpace(p.Objective) == ""
	if fromVariable {
		p.Objective = getenv("OBJECTIVE")
	}
	if p.Objective == "" {
		return errors.New("there is no objective\n  Give one, as in: rote explore \"sign up and buy a tea\" --url http://localhost:3000")
	}
	if text := getenv("RECURSION_LIMIT"); text != "" && p.MaxTurns == 0 {
		limit, err := strconv.Atoi(text)
		if err != nil || limit < 1 {
			return fmt.Errorf("RECURSION_LIMIT is %q, which is not a number of 1 or more\n  Mend it, or use --max-turns", text)
		}
		p.MaxTurns = max(limit/nodesPerTurn, 1)
	}
	if text := getenv("HEADLESS"); text != "" && !isOn(text) && !p.WindowChosen {
		if p.Browser.Headed = hasDisplay; !hasDisplay {
			p.warnings = append(p.warnings, "HEADLESS asks for a window, but there is no display, so none opens.")
		}
	}
	if isOn(getenv("AUTO_SEND_DONE_REPORT")) && len(p.MailTo) == 0 {
		p.warnings = append(p.warnings, "AUTO_SEND_DONE_REPORT names no recipient, so no mail is sent. Add --mail-to ADDRESS.")
	}
	provider, name := strings.ToLower(getenv("LLM")), getenv("LLM_MODEL")
	if hasModel || provider == "" && name == "" && !fromVariable {
		return nil
	}
	provider = cmp.Or(provider, "ollama")
	p.Model.Name = strings.TrimSuffix(provider+"/"+cmp.Or(name, autoQAModels[provider]), "/")
	return nil
}

// Detail reports whether autoQA's variables ask to be shown each step's actions, and its code.
func (o Options) Detail() (actions, code bool) {
	settled, err := run.Settle(o.Options)
	if err != nil {
		return false, false // Run tells of it
	}
	getenv := trimmed(settled.Env)
	return isOn(getenv("VERBOSE")), isOn(getenv("DEBUG_LOCATORS"))
}

func isOn(value string) bool { return strings.EqualFold(value, "true") }
