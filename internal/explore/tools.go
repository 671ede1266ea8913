package explore

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/goal"
)

// pictureRoom is what a screenshot takes of a conversation, in bytes of text.
const pictureRoom = 6000

// tool decodes a call's arguments, and counts its answer against the conversation's room.
func tool[T any](e *explorer, name, description string, arguments agent.Schema, run func(context.Context, T) (agent.Output, error)) agent.Tool {
	return agent.Tool{Tool: agent.Define(name, description, arguments), Run: func(ctx context.Context, raw json.RawMessage) (agent.Output, error) {
		var call T
		if err := agent.Decode(raw, &call); err != nil {
			return agent.Output{}, err
		}
		if name != "finish" {
			e.claims = 0
		}
		out, err := run(ctx, call)
		e.sight.room -= len(raw) + len(out.Text) + pictureRoom*len(out.Images)
		return out, err
	}}
}

func text(description string) agent.Schema { return agent.Field("string", description) }

func (e *explorer) tools() []agent.Tool {
	element, texts, nothing := text("A reference from the outline."), agent.List(agent.Schema{"type": "string"}), agent.Object(agent.Schema{})
	position := agent.Field("integer", "Where the place matters, or nothing else tells like items apart: which of them the element is in. 1 is the first, -1 the last.")
	check := agent.Object(agent.Schema{
		"expect": agent.Choice("text: of the element, or else of the page, with the toasts since the last action. value: of a field. "+
			"state: enabled, checked, selected, focused, expanded, empty, required, invalid, bold or italic. number: the one in the element. "+
			"count, list: the items of the list or table in element. dialog: a native one's message.", expectations...),
		"element": element, "position": position,
		"column": text("For list: the header of the column whose cells are meant, in place of element."),
		"value":  text("What is expected."), "values": texts,
		"test": agent.Choice("For a text: contains (whole words), is, starts, ends. For a number or a count: exactly and the rest. For a list: equals and the rest.",
			strings.Fields("contains is starts ends exactly at_least at_most more_than less_than equals includes only all ascending descending")...),
		"not": agent.Field("boolean", "Turns the check round."),
	}, "expect")
	all := []agent.Tool{
		tool(e, "click", "Use the mouse on an element.", agent.Object(agent.Schema{
			"element": element, "how": agent.Choice("The default is click.", gestures...), "to": text("The reference to drag onto."), "position": position,
		}, "element"), e.click),
		tool(e, "fill", "Replace the text of one field or several.", agent.Object(agent.Schema{
			"fields": agent.List(agent.Object(agent.Schema{"element": element, "value": text("")}, "element", "value")),
			"append": agent.Field("boolean", "Add to what is there, key by key."),
		}, "fields"), e.fill),
		tool(e, "select", "Choose by label in any dropdown.", agent.Object(agent.Schema{"element": element, "options": texts}, "element", "options"), e.choose),
		tool(e, "press", "Press a key, such as Enter or Control+A, in an element or else at the focus.", agent.Object(agent.Schema{"key": text(""), "element": element}, "key"), e.press),
		tool(e, "go_to", "Open an address.", agent.Object(agent.Schema{"url": text("A path, or a whole address for another site.")}, "url"), e.goTo),
		tool(e, "browser", "Use the browser itself.", agent.Object(agent.Schema{
			"do":    agent.Choice("", browserMoves...),
			"value": text("For accept_dialog, a prompt's answer. For switch_tab, new or previous. For scroll, top, bottom, up or down."),
		}, "do"), e.useBrowser),
		tool(e, "wait", "Wait for the page to settle. Every action does that, so this is for slow work.", agent.Object(agent.Schema{"seconds": agent.Field("integer", "How much longer, up to 30.")}), e.wait),
		tool(e, "check", "Have rote check the page.", check, e.check),
		tool(e, "look", "See more of the page, when the outline leaves out what you need.", agent.Object(agent.Schema{
			"find": text("Words to look for, also in long lists and closed menus."), "element": text("A reference, to see all that is in it."),
		}), e.lookCloser),
		tool(e, "screenshot", "See a picture of the page.", nothing, e.screenshot),
		tool(e, "read_network", "Read the last fetches, XHRs, documents and WebSocket messages.", nothing, e.reader("network", browser.NetworkLog)),
		tool(e, "read_console", "Read the console's last lines.", nothing, e.reader("console", browser.ConsoleLog)),
		tool(e, "read_messages", "Read the last toasts and alerts, also those that have gone.", nothing, e.reader("messages", browser.MessageLog)),
		tool(e, "checklist", "Replace your checklist. You are shown it each turn.", agent.Object(agent.Schema{"text": text("")}, "text"), e.keepChecklist),
		tool(e, "report_finding", "Report wrong behaviour of the app.", agent.Object(agent.Schema{
			"title": text("What is wrong, in one line."), "expected": text(""), "seen": text(""), "check": check,
		}, "title", "expected", "seen", "check"), e.reportFinding),
		tool(e, "finish", "End the exploration.", agent.Object(agent.Schema{
			"outcome": agent.Choice("blocked is for what neither you nor the app can help, such as a missing password.", "reached", "not_reached", "blocked"),
			"summary": text("A sentence or two for the tester."), "dead_ends": agent.List(agent.Field("integer", "The number of a step that led nowhere.")),
		}, "outcome", "summary"), e.finish),
	}
	if len(e.uploads.names) > 0 {
		all = append(all, tool(e, "upload", "Give files to a file field, or to the button that asks for them.", agent.Object(agent.Schema{"element": element, "files": texts}, "element", "files"), e.upload))
	}
	if e.Save != "" && !e.NoReplay {
		all = append(all, tool(e, "start_over", "Drop your steps and begin again from the first page. The app keeps what you have done to its data.", nothing, e.startOver))
	}
	if e.mailer != nil {
		all = append(all, tool(e, "send_summary", "Add a note to the summary mail, which goes to the user's own list at the end.", agent.Object(agent.Schema{"text": text("")}, "text"), e.keepNote))
	}
	return all
}

type textCall struct {
	Text string `json:"text"`
}

// longestNote is in letters.
const longestNote = 2000

func clip(text string) string {
	letters := []rune(strings.TrimSpace(text))
	return string(letters[:min(len(letters), longestNote)])
}

func (e *explorer) keepChecklist(_ context.Context, call textCall) (agent.Output, error) {
	e.checklist = clip(call.Text)
	return agent.Output{Text: "Noted."}, nil
}

func (e *explorer) keepNote(_ context.Context, call textCall) (agent.Output, error) {
	e.note = clip(call.Text)
	return agent.Output{Text: "It goes out when you finish."}, nil
}

// mostLogLines is how much of a log the model reads at once.
const mostLogLines = 50

func (e *explorer) reader(name string, log browser.Log) func(context.Context, struct{}) (agent.Output, error) {
	return func(context.Context, struct{}) (agent.Output, error) {
		return agent.Output{Text: e.lines(name, e.page.Journal.Read(log), mostLogLines)}, nil
	}
}

func (e *explorer) lookCloser(ctx context.Context, request goal.Look) (agent.Output, error) {
	seen, err := e.pilot.Look(ctx, request)
	e.sight.learn(seen.Text)
	return seen, e.told(ctx, err)
}

func (e *explorer) screenshot(ctx context.Context, _ struct{}) (agent.Output, error) {
	seen, err := e.pilot.Look(ctx, goal.Look{Screenshot: true})
	if len(seen.Images) > 0 {
		seen.Text = "Here it is."
	}
	return seen, e.told(ctx, err)
}
