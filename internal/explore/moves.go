package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

var (
	gestures     = []string{"click", "double_click", "right_click", "hover", "tick", "untick", "drag"}
	browserMoves = []string{"back", "reload", "accept_dialog", "dismiss_dialog", "switch_tab", "close_tab", "scroll"}
)

// longestWait is in seconds.
const longestWait = 30

// moveCall has the arguments of all the tools that make one move.
type moveCall struct {
	Element  string        `json:"element"`
	How      string        `json:"how"`
	Do       string        `json:"do"`
	To       string        `json:"to"`
	Position int           `json:"position"`
	Value    meaning.Value `json:"value"`
	Key      meaning.Value `json:"key"`
	URL      meaning.Value `json:"url"`
	Options  []string      `json:"options"`
	Files    []string      `json:"files"`
	Seconds  int           `json:"seconds"`
}

func (e *explorer) click(ctx context.Context, c moveCall) (agent.Output, error) {
	return e.oneOf(ctx, gestures, goal.Move{Do: cmp.Or(c.How, "click"), Element: c.Element, To: c.To, Position: c.Position})
}

func (e *explorer) useBrowser(ctx context.Context, c moveCall) (agent.Output, error) {
	return e.oneOf(ctx, browserMoves, goal.Move{Do: c.Do, Value: c.Value})
}

func (e *explorer) oneOf(ctx context.Context, allowed []string, m goal.Move) (agent.Output, error) {
	if !slices.Contains(allowed, m.Do) {
		return agent.Output{}, agent.Mistakef("This tool can only %s.", strings.Join(allowed, ", "))
	}
	return e.move(ctx, m)
}

func (e *explorer) choose(ctx context.Context, c moveCall) (agent.Output, error) {
	return e.move(ctx, goal.Move{Do: "select", Element: c.Element, Values: c.Options})
}

func (e *explorer) press(ctx context.Context, c moveCall) (agent.Output, error) {
	return e.move(ctx, goal.Move{Do: "press", Element: c.Element, Value: c.Key})
}

// goTo leaves the base URL's origin out, so that the saved scenario runs anywhere.
func (e *explorer) goTo(ctx context.Context, c moveCall) (agent.Output, error) {
	return e.move(ctx, goal.Move{Do: "go_to", Value: meaning.Value(e.relative(string(c.URL)))})
}

func (e *explorer) relative(address string) string {
	base := e.page.Player.BaseURL
	if path, own := strings.CutPrefix(address+"/", base.Scheme+"://"+base.Host+"/"); own {
		return "/" + strings.TrimLeft(strings.TrimSuffix(path, "/"), "/")
	}
	return address
}

func (e *explorer) wait(ctx context.Context, c moveCall) (agent.Output, error) {
	if c.Seconds <= 0 {
		return agent.Output{Text: "Waited."}, e.told(ctx, e.page.Player.Settle(ctx, replay.AbsenceHorizon))
	}
	return e.move(ctx, goal.Move{Do: "wait", Value: meaning.Value(strconv.Itoa(min(c.Seconds, longestWait)))})
}

func (e *explorer) upload(ctx context.Context, c moveCall) (agent.Output, error) {
	m := goal.Move{Do: "upload", Element: c.Element}
	for _, name := range c.Files {
		path, err := e.uploads.pathFrom(e.page.Folder(), name)
		if err != nil {
			return agent.Output{}, err
		}
		m.Values = append(m.Values, string(meaning.Literal(path)))
	}
	return e.move(ctx, m)
}

type fillCall struct {
	Fields []struct {
		Element string        `json:"element"`
		Value   meaning.Value `json:"value"`
	} `json:"fields"`
	Append bool `json:"append"`
}

func (e *explorer) fill(ctx context.Context, c fillCall) (agent.Output, error) {
	var done []string
	for _, field := range c.Fields {
		out, err := e.move(ctx, goal.Move{Do: map[bool]string{true: "type", false: "fill"}[c.Append], Element: field.Element, Value: field.Value})
		if wrong, ok := errors.AsType[*agent.Mistake](err); ok {
			err = agent.Mistakef("%s", strings.Join(append(done, wrong.Text), "\n"))
		}
		if err != nil {
			return agent.Output{}, err
		}
		done = append(done, out.Text)
	}
	if len(done) == 0 {
		return agent.Output{}, agent.Mistakef("Name at least one field.")
	}
	return agent.Output{Text: strings.Join(done, "\n")}, nil
}

func (e *explorer) move(ctx context.Context, m goal.Move) (agent.Output, error) {
	step, _, err := e.perform(ctx, m)
	if origin, _ := e.pilot.TurnedAway(ctx); origin != "" { // a tab that is stuck outside shows at the next look
		// It stays out of the way, or a replay would go there.
		e.way.strayed = e.way.strayed || step.acts
		e.emit(event.Notice{Text: "Stopped on the way to " + origin + ". To let it go there, add --allow-origin " + origin})
		return agent.Output{}, agent.Mistakef("%s", turnedAway(origin))
	}
	if err == nil {
		e.take(step)
	} else if step.acts {
		e.way.stumble = &step
	}
	e.gather(ctx)
	return agent.Output{Text: e.lastStep()}, e.told(ctx, err)
}

func (e *explorer) lastStep() string {
	n := len(e.way.steps)
	return fmt.Sprintf("Step %d: %s", n, shorten(e.redact(e.way.steps[n-1].Result.Text), longestLine))
}

// perform returns a step whenever something has run, also beside an error.
func (e *explorer) perform(ctx context.Context, m goal.Move) (step taken, moved goal.Moved, err error) {
	// What has gone wrong until now belongs to the step before.
	e.gather(ctx)
	started, acted := time.Now(), e.page.Player.Actions()
	e.page.Record(ctx, func() { moved, err = e.pilot.Do(ctx, m) })
	if len(moved.Do) == 0 {
		return step, moved, err
	}
	compiled, unsaid := e.page.Compile(moved.Gist, moved.Do)
	compiled.Result.Duration = time.Since(started)
	return taken{Compiled: compiled, do: moved.Do, gist: moved.Gist, acts: e.page.Player.Actions() != acted}, moved, cmp.Or(err, unsaid)
}

func (e *explorer) take(step taken) {
	e.way.add(step)
	at := len(e.way.steps) - 1
	e.emit(event.StepStarted{Step: at})
	e.emit(event.StepFinished{Step: at, Result: e.way.results()[at]})
}

// told makes what has stopped a move the model's to correct. If the browser has gone, the next look ends the run.
func (e *explorer) told(ctx context.Context, err error) error {
	stop, ok := errors.AsType[*replay.Error](err)
	if !ok || ctx.Err() != nil {
		return err
	}
	e.emit(event.Notice{Text: stop.Cause})
	return agent.Mistakef("That went wrong.\n%s", e.account(stop))
}

func (e *explorer) account(stop *replay.Error) string {
	lines := stop.Cause + "\n"
	for _, part := range [][2]string{{"Expected", stop.Expected}, {"Seen", stop.Seen}, {"Near", strings.Join(stop.Candidates, "; ")}} {
		if part[1] != "" {
			lines += part[0] + ": " + shorten(e.redact(part[1]), longestLine) + "\n"
		}
	}
	return goal.FromApp("trouble", lines)
}
