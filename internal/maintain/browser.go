package maintain

import (
	"context"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

type visit struct {
	Address  string `json:"address"`
	Sentence string `json:"sentence"`
	Find     string `json:"find"`
}

// browserTools is empty unless rote knows where the app is.
func (j *job) browserTools() []agent.Tool {
	if j.project.BaseURL == "" {
		j.notice("With --base-url the model could look at the running app.")
		return nil
	}
	return []agent.Tool{tool(j, "browser", "See the running app. It can first run one step, and then gives the Playwright code for that step, "+
		"with a locator that was tried on the page. The page stays open until the tests are run.", agent.Object(agent.Schema{
		"address":  text("Start afresh at this path, such as /cart."),
		"sentence": text(`A step that names what is on screen, in quotes: I click "Add" in the "Tea" row, I type "a" into the "Name" field, or I should see "Saved".`),
		"find":     text("Show only what on the page mentions these words."),
	}), j.browse)}
}

// elsewhere finds what a browser could take for another site, or for a file on this machine.
var elsewhere = regexp.MustCompile(`(?i)//|\\|\b(?:https?|file|data|javascript):|\bupload|\battach`)

func (j *job) browse(ctx context.Context, v visit) (agent.Output, error) {
	if elsewhere.MatchString(v.Address+" "+v.Sentence) || v.Address != "" && !strings.HasPrefix(v.Address, "/") {
		return agent.Output{}, agent.Mistakef("The browser stays in the app and uploads nothing. Give a path, such as /cart.")
	}
	if j.page == nil || v.Address != "" {
		err := j.closePage(ctx)
		if err == nil {
			j.page, err = interactive.Open(j.life, j.project.Settings, v.Address, j.console)
		}
		if err != nil {
			return agent.Output{}, told(err)
		}
	}
	said := ""
	if v.Sentence != "" {
		if j.page.HoldsCode(v.Sentence) {
			return agent.Output{}, agent.Mistakef("The browser runs no script.")
		}
		step, err := j.page.Do(ctx, v.Sentence)
		if err != nil {
			return agent.Output{}, told(err)
		}
		said = "The step " + string(step.Status) + ".\n" + layout.Join(step.Code) + failure.RenderStep(step, failure.Options{})
	}
	outline, err := j.page.Outline(ctx, v.Find)
	if err != nil {
		return agent.Output{}, told(err)
	}
	return agent.Say("%s<page>\n%s</page>", said, outline)
}

func (j *job) closePage(ctx context.Context) error {
	page := j.page
	if j.page = nil; page == nil {
		return nil
	}
	defer func() { j.usage.Add(page.Usage()) }()
	return page.Close(ctx)
}
