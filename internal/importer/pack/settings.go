package pack

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"
)

// Settings is aidriven-settings.json, or a pack's settings.json.
type Settings struct {
	// EntryPoint is nil if they name none.
	EntryPoint *url.URL
	Headed     bool
	// Agent is nil if they name no model.
	Agent *Agent
	// MockCode is what --mock runs for each step.
	MockCode string

	stepsFile gjson.Result
	// The second replaced the first, and both are found in one file.
	globalExpect, globalExpectations []string
}

// Agent is the model that the settings name.
type Agent struct {
	// Endpoint is empty for OpenAI's own.
	Endpoint, Model string
	// Prices is nil if they give none.
	Prices *Prices
}

// Prices are in dollars for one token.
type Prices struct{ Input, Cached, Output float64 }

func (d *document) settings() Settings {
	top := d.fields(d.root, "the settings", "execution", "ai_agent", "hc_code")
	execution := d.fields(top["execution"], "execution", "entrypoint_url", "headless", "steps_file", "global_expectations", "global_expect")
	s := Settings{
		EntryPoint: d.address(execution["entrypoint_url"], "entrypoint_url"), Headed: execution["headless"].Type == gjson.False,
		MockCode: d.string(top["hc_code"], "hc_code"), stepsFile: execution["steps_file"],
	}
	if headless, given := execution["headless"]; given && !headless.IsBool() {
		d.refuse(headless, "headless must be true or false", "Write it with no quotes.")
	}
	if text := d.string(execution["global_expect"], "global_expect"); text != "" {
		s.globalExpect = []string{text}
	}
	global, _ := d.expectations(execution["global_expectations"], "global_expectations")
	s.globalExpectations = textsOf(global)
	if agent, given := top["ai_agent"]; given {
		s.Agent = d.agent(agent)
	}
	return s
}

func (d *document) address(v gjson.Result, name string) *url.URL {
	text := strings.TrimSpace(d.string(v, name))
	if text == "" {
		return nil
	}
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		d.refuse(v, name+" is not an http or https address", "Write it in full, as in https://example.com/login.")
		return nil
	}
	return address
}

func (d *document) agent(object gjson.Result) *Agent {
	fields := d.fields(object, "ai_agent", "type", "model", "endpoint", "cost_input_token", "cost_output_token", "cost_cached_token")
	agent := &Agent{
		Model:    cmp.Or(d.string(fields["model"], "model"), d.string(fields["type"], "type"), "gpt-4o"),
		Endpoint: strings.TrimSpace(d.string(fields["endpoint"], "endpoint")),
	}
	price := func(key string) (float64, bool) {
		return d.amount(fields[key], key, `dollars for one token, as in "0.000005"`)
	}
	input, hasInput := price("cost_input_token")
	output, hasOutput := price("cost_output_token")
	cached, hasCached := price("cost_cached_token")
	if !hasCached {
		cached = input
	}
	if hasInput || hasOutput || hasCached {
		agent.Prices = &Prices{input, cached, output}
	}
	return agent
}
