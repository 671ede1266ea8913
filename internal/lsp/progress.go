package lsp

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"go.lsp.dev/protocol"

	"github.com/rote-dev/rote/internal/event"
)

// progress shows a run's events in the editor. Its token is nil where that cannot show any.
type progress struct {
	server *server
	token  protocol.ProgressToken

	scenarios, finished int
	started             map[int]event.ScenarioStarted
}

func (s *server) beginProgress(ctx context.Context, canShow bool) *progress {
	p := &progress{server: s, started: map[int]event.ScenarioStarted{}}
	if token := protocol.String(uuid.NewString()); canShow && s.client.WorkDoneProgressCreate(ctx, &protocol.WorkDoneProgressCreateParams{Token: token}) == nil {
		p.token = token
	}
	p.send(&protocol.WorkDoneProgressBegin{Kind: "begin", Title: "rote", Cancellable: new(true), Message: new("starting")})
	return p
}

func (p *progress) send(value any) {
	if p.token != nil {
		_ = p.server.client.Progress(p.server.session, &protocol.ProgressParams{Token: p.token, Value: encoded(value)})
	}
}

func (p *progress) say(text string) {
	p.send(&protocol.WorkDoneProgressReport{Kind: "report", Message: &text})
}

func (p *progress) Report(e event.Event) error {
	switch e := e.(type) {
	case event.RunStarted:
		p.scenarios = e.Scenarios
	case event.ScenarioStarted:
		p.started[e.Index] = e
	case event.StepStarted:
		text := fmt.Sprintf("%s, step %d of %d", p.started[e.Index].Name, e.Step+1, p.started[e.Index].Steps)
		if p.scenarios > 1 {
			text = fmt.Sprintf("%d of %d done; %s", p.finished, p.scenarios, text)
		}
		p.say(text)
	case event.ScenarioFinished:
		p.finished++
	case event.Notice:
		p.say(e.Text)
		p.server.log(e.Text)
	}
	return nil
}

func (p *progress) end(status event.Status) {
	p.send(&protocol.WorkDoneProgressEnd{Kind: "end", Message: new(string(status))})
}
