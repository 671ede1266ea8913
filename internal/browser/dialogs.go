package browser

import (
	"slices"

	"github.com/mxschmitt/playwright-go"
)

// LeaveWarning is the type of the dialog that asks whether to leave a page.
const LeaveWarning = "beforeunload"

// Dialog is a native alert, confirm, prompt or leave warning.
type Dialog struct {
	Type, Message string
}

// Answer is what to say to a dialog.
type Answer struct {
	Accept bool
	Text   string
}

type dialogs struct {
	waiting playwright.Dialog
	opened  chan struct{} // closed while one is waiting
	next    *Answer
	// scripted leaves dialogs to the user's script that is running.
	scripted bool
	// mayStay lets a leave warning wait for its answer.
	mayStay bool
	// recent holds the dialogs since the last action, and alerts those of them that
	// were closed for the user and that no step has answered yet.
	recent []Dialog
	alerts int
}

const mostDialogs = 20

func (s *Session) listenToDialogs() {
	s.context.OnDialog(func(dialog playwright.Dialog) {
		s.update(func() {
			d := &s.dialogs
			s.effects.dialog = true
			if len(d.recent) < mostDialogs {
				d.recent = append(d.recent, Dialog{dialog.Type(), dialog.Message()})
			}
			switch {
			case d.scripted:
			case d.next != nil:
				go answerLater(dialog, *d.next)
				if dialog.Type() == LeaveWarning && !d.next.Accept && d.waiting == nil {
					// The call that is leaving the page would wait for the next one in vain.
					close(d.opened)
					d.stopWaiting()
				}
				d.next = nil
			case dialog.Type() == "alert" || dialog.Type() == LeaveWarning && !d.mayStay || d.waiting != nil:
				// An alert has one answer, and the step that leaves a page means to leave it.
				d.alerts++
				go answerLater(dialog, Answer{Accept: d.waiting == nil})
			default:
				d.waiting = dialog
				close(d.opened)
			}
		})
	})
	// One can go with no answer from rote: by a person's hand, or with its tab.
	s.context.OnDialogClosed(func(dialog playwright.Dialog) {
		s.update(func() {
			if s.dialogs.waiting == dialog {
				s.dialogs.stopWaiting()
			}
		})
	})
	s.context.OnPageClose(func(tab playwright.Page) {
		s.update(func() {
			if s.dialogs.waiting != nil && s.dialogs.waiting.Page() == tab {
				s.dialogs.stopWaiting()
			}
		})
	})
}

func (d *dialogs) stopWaiting() { d.waiting, d.opened = nil, make(chan struct{}) }

// answerLater has nobody to report to. If it fails, the page has gone.
func answerLater(dialog playwright.Dialog, a Answer) { _ = answer(dialog, a) }

func answer(dialog playwright.Dialog, a Answer) error {
	switch {
	case !a.Accept:
		return dialog.Dismiss()
	case a.Text == "":
		return dialog.Accept(dialog.DefaultValue())
	}
	return dialog.Accept(a.Text)
}

// OpenDialog returns the dialog that waits for an answer.
func (s *Session) OpenDialog() (Dialog, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dialogs.waiting == nil {
		return Dialog{}, false
	}
	return Dialog{s.dialogs.waiting.Type(), s.dialogs.waiting.Message()}, true
}

// RecentDialogs returns the dialogs that have opened since the last action.
func (s *Session) RecentDialogs() []Dialog {
	return locked(s, func() []Dialog { return slices.Clone(s.dialogs.recent) })
}

// HasDialogToAnswer reports whether AnswerDialog would find one.
func (s *Session) HasDialogToAnswer() bool {
	return locked(s, func() bool { return s.dialogs.waiting != nil || s.dialogs.alerts > 0 })
}

// AnswerDialog answers the open dialog, or accounts for an alert that was closed.
func (s *Session) AnswerDialog(a Answer) error {
	var waiting playwright.Dialog
	s.update(func() {
		if waiting = s.dialogs.waiting; waiting == nil {
			s.dialogs.alerts = max(s.dialogs.alerts-1, 0)
			return
		}
		s.dialogs.stopWaiting()
		s.dialogs.recent = nil
	})
	if waiting == nil {
		return nil
	}
	return within(s, s.timeout+grace, func() error { return answer(waiting, a) })
}

// AnswerNextDialog gives the answer to a dialog that is yet to open.
func (s *Session) AnswerNextDialog(a Answer) { s.update(func() { s.dialogs.next = &a }) }

// AwaitsDialog reports whether an answer given ahead is still unused.
func (s *Session) AwaitsDialog() bool { return locked(s, func() bool { return s.dialogs.next != nil }) }

// MayStay says whether a step is coming that dismisses a dialog. Only then does a leave warning wait for its answer.
func (s *Session) MayStay(may bool) { s.update(func() { s.dialogs.mayStay = may }) }
