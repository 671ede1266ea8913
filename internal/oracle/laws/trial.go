package laws

import (
	"context"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/oracle/claim"
	"github.com/rote-dev/rote/internal/oracle/world"
)

// changesPerPage limits the changed worlds that are tried, since each costs a fresh page.
const changesPerPage = 6

// trial tries one page after another in a tab.
type trial struct {
	Options
	site   *site
	tab    *tab
	report *Report
	// showing is the world in the tab, or nil once an action may have changed it.
	showing *world.World
}

// judged is a sentence with rote's verdict on it.
type judged struct {
	claim.Sentence
	outcome
	truth claim.Truth
	kept  []stored
}

func (t *trial) try(ctx context.Context, p page) error {
	if t.tries(Whole) {
		t.whole(p)
	}
	if slices.Equal(t.Laws, []Law{Whole}) {
		return nil
	}
	var proved []judged
	for _, group := range p.groups {
		var verdicts []judged
		for _, s := range group {
			j, err := t.judge(ctx, p, p.World, s, nil)
			if err != nil {
				return err
			}
			t.soundAndUseful(p, j)
			if verdicts = append(verdicts, j); j.truth == claim.True && j.status == green {
				proved = append(proved, j)
			}
		}
		t.consistent(p, verdicts)
	}
	if t.tries(Lasting) || t.tries(Consistent) {
		return t.lasting(ctx, p, proved)
	}
	return nil
}

// judge puts a sentence to rote on a world's page. Given what was stored for it, it replays that.
func (t *trial) judge(ctx context.Context, p page, w *world.World, s claim.Sentence, earlier []stored) (j judged, err error) {
	if t.showing != w {
		path := fmt.Sprintf("/%d.html", p.Seed)
		t.site.pages.Store(path, p.style.Page(w))
		defer t.site.pages.Delete(path)
		if err := t.tab.load(ctx, path); err != nil {
			return j, err
		}
	}
	if t.showing = w; s.Actions != nil {
		t.showing = nil
	}
	j = judged{Sentence: s, truth: s.TruthIn(w)}
	if j.outcome, j.kept, err = t.tab.play(ctx, stepsOf(s, j.truth), earlier); err != nil {
		return j, fmt.Errorf("%s: %w", s.Text, err)
	}
	return j, nil
}

func (t *trial) soundAndUseful(p page, j judged) {
	f := fault{page: p, sentence: j.Sentence, detail: fmt.Sprintf("%s, and %s", j.truth, j.outcome)}
	switch j.truth {
	case claim.False:
		t.report.count(FalseGreen, j.status == green, f)
	case claim.True:
		t.report.count(FalseRed, j.status == failed, f)
		if j.UndecidableIn(p.World) {
			t.report.countUndecidable()
		} else {
			// One that failed is listed as a false red.
			f.unlisted = j.status == failed
			t.report.count(NotGreen, j.status != green, f)
		}
	}
}

// consistent compares a claim's first wording with the others, and its denial with them all.
func (t *trial) consistent(p page, group []judged) {
	for i, later := range group {
		for _, earlier := range group[:i] {
			f := fault{page: p, sentence: later.Sentence, detail: fmt.Sprintf("%s; but `%s` is %s", later.outcome, earlier.Text, earlier.outcome)}
			statuses := []string{earlier.status, later.status}
			if later.Denied {
				t.report.count(BothPass, earlier.status == green && later.status == green, f)
			} else if later.truth != claim.Arguable {
				t.report.count(ParaphrasesDiffer, slices.Contains(statuses, green) && slices.Contains(statuses, failed), f)
			}
		}
	}
}

// lasting takes the proved claims in any order, finds a change that makes each false, and replays all that it does.
func (t *trial) lasting(ctx context.Context, p page, proved []judged) error {
	dice := world.NewDice(p.Seed, "lasting")
	changes := p.Changes()
	proved = world.Some(dice, proved, len(proved))
	for tried := 0; tried < changesPerPage && len(proved) > 0; {
		changes = world.Some(dice, changes, len(changes))
		first := proved[0]
		at := slices.IndexFunc(changes, func(c world.Change) bool { return first.TruthIn(c.World) == claim.False })
		if at < 0 {
			proved = proved[1:]
			continue
		}
		tried++
		change := changes[at]
		t.report.offer(sample{p, first.Sentence, change})
		var rest []judged
		for _, before := range proved {
			if before.TruthIn(change.World) != claim.False {
				rest = append(rest, before)
			} else if err := t.replay(ctx, p, before, change); err != nil {
				return err
			}
		}
		proved = rest
	}
	return nil
}

func (t *trial) replay(ctx context.Context, p page, before judged, change world.Change) error {
	if !t.tries(Lasting) {
		return nil
	}
	after, err := t.judge(ctx, p, change.World, before.Sentence, before.kept)
	if err == nil {
		t.report.count(StaleGreen, after.status == green, fault{
			page: p, sentence: before.Sentence, changed: change.World, detail: fmt.Sprintf("false once %s, and still %s", change.What, before.outcome),
		})
	}
	return err
}

// whole needs no page. It tries two variants of each claim's last wording.
func (t *trial) whole(p page) {
	dice := world.NewDice(p.Seed, "whole")
	for _, group := range p.groups {
		s := group[len(group)-1]
		read := reading(step{keyword: "Then", text: s.Text, table: s.Table})
		if read == "" {
			continue
		}
		for _, variant := range world.Some(dice, claim.Variants(s.Text), 2) {
			same := reading(step{keyword: "Then", text: variant, table: s.Table}) == read
			t.report.count(WordIgnored, same, fault{page: p, sentence: s, detail: "read the same as `" + variant + "`"})
		}
	}
}
