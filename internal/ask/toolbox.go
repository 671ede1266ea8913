// Package ask lets a model read and run a project's tests, and give its opinion on a failure.
// Whatever it is told or says, each verdict comes from a run.
package ask

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// Tool is something that an agent may call. Its errors are of type *agent.Mistake, unless its context has ended.
type Tool struct {
	agent.Tool
	// ReadOnly says that it starts nothing and changes no file.
	ReadOnly bool
}

// Toolbox holds the tools of one project, and what they have left open. Calls take turns.
type Toolbox struct {
	// life outlasts each call, as a page or a paused run must.
	life    context.Context
	options settings.Options
	project *run.Project
	// origins are where an agent may say that the app is, and anyLocal adds all of this machine.
	origins  []string
	anyLocal bool

	mu     sync.Mutex
	tally  tally
	lesson *lesson
	page   *interactive.Page
}

// Open starts nothing. The toolbox lasts no longer than ctx. Its error is a *settings.InputError.
func Open(ctx context.Context, options settings.Options) (*Toolbox, error) {
	s, err := importer.ResolveProject(options)
	if err != nil {
		return nil, err
	}
	project, err := run.OpenProject(s)
	if err != nil {
		return nil, err
	}
	options.Inside, options.Model.Budget = s.Features, project.Settings.Model.Budget
	b := &Toolbox{life: ctx, options: options, project: project}
	b.allow(append([]string{project.BaseURL}, s.Model.AllowOrigins...))
	return b, nil
}

// Close ends what is still open. Its error says that a hook went wrong.
func (b *Toolbox) Close(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.dropLesson()
	return b.closePage(ctx)
}

// Tools returns qa-pipeline's twelve, and run_feature.
func (b *Toolbox) Tools() []Tool {
	return slices.Concat(b.featureTools(), b.stepTools(), []Tool{b.persistTool()}, b.runTools(), b.exportTools(), b.historyTools())
}

// longestText keeps one answer from filling a model's context.
const longestText = 40_000

// define makes a tool of a function that takes its arguments as a struct. All its texts are redacted.
func define[A any](b *Toolbox, name, description string, arguments agent.Schema, do func(context.Context, A) (agent.Output, error)) Tool {
	return Tool{Tool: agent.Tool{Tool: agent.Define(name, description, arguments), Run: func(ctx context.Context, raw json.RawMessage) (agent.Output, error) {
		var given A
		if err := agent.Decode(raw, &given); err != nil {
			return agent.Output{}, err
		}
		b.mu.Lock()
		defer b.mu.Unlock()
		if err := ctx.Err(); err != nil {
			return agent.Output{}, err
		}
		output, err := do(ctx, given)
		switch {
		case ctx.Err() != nil:
			return agent.Output{}, ctx.Err()
		case err != nil:
			return agent.Output{}, &agent.Mistake{Text: b.forAgent(run.WithRemedy(err).Error())}
		}
		output.Text = b.forAgent(output.Text)
		return output, nil
	}}}
}

func readOnly(tool Tool) Tool {
	tool.ReadOnly = true
	return tool
}

func (b *Toolbox) forAgent(text string) string {
	return strings.ToValidUTF8(agent.Shorten(b.project.Secrets.Redact(text), longestText), "\ufffd")
}

var bareLocalhost = regexp.MustCompile(`^(localhost|127\.0\.0\.1):\d`)

// allow adds the origin of each text that is a whole address. A bare "trace.zip" may be a file.
func (b *Toolbox) allow(texts []string) {
	for _, text := range texts {
		if bareLocalhost.MatchString(text) {
			text = "http://" + text
		}
		if address, err := url.Parse(strings.ToLower(text)); err == nil && address.Scheme != "" && address.Host != "" {
			b.origins = append(b.origins, address.Scheme+"://"+address.Host, "https://"+address.Host)
		}
	}
}

// permit keeps a page's text from talking an agent into sending the project's logins to another site.
func (b *Toolbox) permit(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return fmt.Errorf("%q is not a whole address, such as http://localhost:3000", address)
	}
	local := parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback()
	if !slices.Contains(b.origins, parsed.Scheme+"://"+strings.ToLower(parsed.Host)) && (!local || !b.anyLocal) {
		return fmt.Errorf("the user has not named %s. They can allow it with --allow-origin", parsed.Host)
	}
	return nil
}
