package browser

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
)

// Job is what a routine in the page is to bring about.
type Job string

// The jobs. The first three are done on an element.
const (
	Choose         Job = "choose"
	Unchoose       Job = "unchoose"
	Enter          Job = "enter"
	Seek           Job = "seek"             // scroll until the target is drawn
	SeekInWindows  Job = "seek in windows"  // the same, but only in lists that draw some of their rows
	Uncover        Job = "uncover"          // open menus, tabs and sections until the target shows
	MakeWay        Job = "make way"         // clear what the last Reach found InTheWay
	EnterLostInput Job = "enter lost input" // type again what the page's late start has wiped, if anything
)

// Errand is a job with what it needs. Its values must be expanded.
type Errand struct {
	Job     Job             `json:"job"`
	Value   string          `json:"value,omitempty"`
	Options []meaning.Value `json:"options,omitempty"`
	// Keys types the value key by key, and Adds keeps what the field holds.
	Keys    bool            `json:"keys,omitempty"`
	Adds    bool            `json:"adds,omitempty"`
	Target  *meaning.Query  `json:"target,omitempty"`
	Purpose meaning.Purpose `json:"purpose,omitempty"`
}

// Outcome is how a routine has ended.
type Outcome struct {
	Judgement
	// ChangedApp is false if it has only opened, typed to narrow a list, and looked.
	ChangedApp bool `json:"changedApp"`
}

// handMove is one use of the mouse or the keyboard that a routine asks for.
type handMove struct {
	Move, Text string
	Times      int
	Indexes    []int
	Spot       *playwright.Position
	// Last says that it finishes the job.
	Last bool
}

// Page returns the current tab as the element for a job that needs none.
func (s *Session) Page() Element { return s.keptElement(s.tab().MainFrame(), "page", nil) }

// Work makes the moves that a routine in the element's frame asks for, and calls settle after each.
func (e Element) Work(ctx context.Context, errand Errand, settle func() error) (Outcome, error) {
	var request any = struct {
		Errand
		Key      string  `json:"key"`
		Patience float64 `json:"patience"`
	}{errand, e.key, milliseconds(e.session.timeout)}
	for finishing := false; ; request = nil {
		var reply struct {
			Outcome
			handMove
		}
		err := e.session.ask(ctx, e.frame, 0, "work", request, &reply)
		_, asks := errors.AsType[*DialogOpenError](err)
		switch left := errors.Is(err, errNavigated) || reply.Answer == "left"; {
		case finishing && (left || asks):
			return Outcome{Judgement: Judgement{Answer: Yes}}, nil
		case left:
			return Outcome{Judgement{Answer: Unsure, Why: "the page navigated away before the action finished"}, true}, nil
		case err != nil || reply.Move == "":
			return reply.Outcome, err
		}
		finishing = finishing || reply.Last
		if err := e.session.keptElement(e.frame, "hand", reply.Spot).make(ctx, reply.handMove); err != nil {
			return Outcome{}, err
		}
		if err := settle(); err != nil {
			return Outcome{}, err
		}
	}
}

func (e Element) make(ctx context.Context, m handMove) (err error) {
	switch m.Move {
	case "click":
		return e.Click(ctx, false, false)
	case "hover":
		return e.Hover(ctx)
	case "fill":
		return e.Fill(ctx, m.Text)
	case "select":
		return e.Select(ctx, m.Indexes)
	case "type":
		return e.session.Type(ctx, m.Text)
	case "insert":
		return e.act(ctx, func() error { return e.session.tab().Keyboard().InsertText(m.Text) })
	case "press":
		for i := 0; i < m.Times && err == nil; i++ {
			err = e.session.Press(ctx, m.Text)
		}
		return err
	case "wait":
		e.session.AwaitChange(ctx, 50*time.Millisecond)
		return nil
	case "settle":
		return nil
	}
	return fmt.Errorf("the page asks for the unknown move %q", m.Move)
}
