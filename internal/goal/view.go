package goal

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/replay"
)

const (
	stepsBefore = 8
	stepsAfter  = 4
)

// prompt is all that the model is told but the page.
func (g *goal) prompt() string {
	var out strings.Builder
	list := func(heading string, steps []english.Sentence) {
		if len(steps) > 0 {
			fmt.Fprintf(&out, "%s:\n", heading)
		}
		for _, s := range steps {
			out.WriteString(valuesOf(s, g.tree, g.player).show(s, false))
		}
	}
	list("Earlier steps, which have run", g.Before[max(len(g.Before)-stepsBefore, 0):])
	fmt.Fprintf(&out, "THE STEP:\n%s", g.values.show(g.Sentence, true))
	list("Later steps", g.After[:min(len(g.After), stepsAfter)])
	remembered := g.player.Remembered()
	for _, name := range slices.Sorted(maps.Keys(remembered)) {
		if name != "random.password" {
			fmt.Fprintf(&out, "Remembered: ${%s} is %s\n", name, g.quote(remembered[name], 200))
		}
	}
	return out.String() + "\n"
}

// Look asks for a view of the page.
type Look struct {
	Find       string `json:"find"`
	Element    string `json:"element"`
	Screenshot bool   `json:"screenshot"`
}

func (g *goal) look(ctx context.Context, arguments json.RawMessage) (agent.Output, error) {
	var request Look
	if err := agent.Decode(arguments, &request); err != nil {
		return agent.Output{}, err
	}
	return g.show(ctx, request)
}

func (g *goal) show(ctx context.Context, request Look) (agent.Output, error) {
	view, err := g.view(ctx, request)
	if err != nil || !request.Screenshot || g.tree == nil {
		return agent.Output{Text: view}, err
	}
	png, err := g.player.Session.Screenshot(ctx)
	return agent.Output{Text: view, Images: []model.Image{{MediaType: "image/png", Data: png}}}, err
}

// view takes a new look at the settled page, and writes it down.
func (g *goal) view(ctx context.Context, request Look) (string, error) {
	g.tree = nil
	if g.player.Session.IsBlank() {
		return "No page is open yet. The app starts at \"/\".\n", nil
	}
	if err := g.player.Settle(ctx, replay.CheckHorizon); err != nil {
		return "", err
	}
	g.player.Session.LearnSecrets(ctx)
	if dialog, open := g.player.Session.OpenDialog(); open {
		return inPage("", fmt.Sprintf("A native %s dialog waits for an answer: %s\n", dialog.Type, g.quote(dialog.Message, 500))), nil
	}
	now, err := g.player.Now(ctx)
	if err != nil {
		return "", err
	}
	g.tree = now.Tree
	before, _ := g.player.Before()
	options := outline.Options{About: g.about(), Before: before.Tree}
	if request.Find != "" {
		options.About, options.Only = request.Find, true
	}
	if request.Element != "" {
		if options.Within, err = g.node(request.Element); err != nil {
			return "", err
		}
	}
	place := fmt.Sprintf(" url=%s title=%s", g.quote(g.origins.shorten(now.URL), 300), g.quote(now.Title, 200))
	whole, passing := options, ""
	if !g.journalled {
		passing = g.passing(ctx)
	}
	if slices.ContainsFunc(g.player.Session.Tabs(), func(t browser.Tab) bool { return t.Recency == 0 }) {
		passing += "A new tab has opened.\n"
	}
	options.Shape = g.shape
	shown := inPage(place, outline.Write(g.tree, options)+passing)
	if g.Saw != nil {
		g.Saw(inPage(place, outline.Write(g.tree, whole)+passing), shown)
	}
	return shown, nil
}

var pageTag = regexp.MustCompile(`(?i)<(\s*/?\s*page)`)

// inPage marks off the app's content, which must not be able to close the mark itself.
func inPage(attributes, content string) string {
	return "<page" + pageTag.ReplaceAllString(attributes+">\n"+content, "‹$1") + "</page>\n"
}

// FromApp marks lines of a log as the app's content.
func FromApp(log, lines string) string { return inPage(fmt.Sprintf(" log=%q", log), lines) }

// quote redacts before it shortens, since half a secret would not be recognised.
func (g *goal) quote(text string, most int) string {
	return fmt.Sprintf("%.*q", most, g.player.Secrets.RedactData(text))
}

func (g *goal) about() string {
	texts := append(slices.Concat(g.Table...), g.Text)
	return strings.Join(append(texts, slices.Collect(maps.Values(g.player.Remembered()))...), " ")
}

// passing tells of what the last action brought about, and the tree does not show.
func (g *goal) passing(ctx context.Context) string {
	var out strings.Builder
	session := g.player.Session
	gone := session.GoneMessages(ctx)
	for _, message := range gone[:min(len(gone), 50)] {
		fmt.Fprintf(&out, "A message came and went: %s\n", g.quote(message.Text, 200))
	}
	for _, dialog := range session.RecentDialogs() {
		fmt.Fprintf(&out, "A native %s came and went: %s\n", dialog.Type, g.quote(dialog.Message, 200))
	}
	return out.String()
}

func (g *goal) node(ref string) (*page.Node, error) {
	if g.tree != nil {
		if n := outline.Find(g.tree, ref); n != nil {
			return n, nil
		}
	}
	return nil, agent.Mistakef("There is no element %.40q in the outline.", ref)
}
