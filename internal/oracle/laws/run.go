// Package laws puts the oracle's claims to rote in a browser, and holds its verdicts to five laws.
// docs/oracle.md has the method.
package laws

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/oracle/claim"
	"github.com/rote-dev/rote/internal/oracle/draw"
	"github.com/rote-dev/rote/internal/oracle/world"
)

// Law is a rule that rote's verdicts must keep.
type Law string

// The laws.
const (
	Sound      Law = "sound"      // a false claim is never green, and a true one never failed
	Useful     Law = "useful"     // nearly all true claims are green
	Lasting    Law = "lasting"    // what was stored is not green once its fact has changed
	Whole      Law = "whole"      // every content word counts
	Consistent Law = "consistent" // denials, paraphrases and the export agree
)

// All are the laws.
var All = []Law{Sound, Useful, Lasting, Whole, Consistent}

// Options says what to try.
type Options struct {
	// Seed is that of the first page. Pages follow until there are at least Claims claims.
	Seed   uint64
	Claims int
	// Pages is the least number of pages. PerPage, unless 0, keeps only so many of each page's claims, with their denials.
	Pages, PerPage int
	// Kind and Style are regular expressions for the names of those to keep to.
	Kind, Style string
	Laws        []Law
	Workers     int
	// Exports is how many claims are also run by Playwright Test, from the folder NodeModules.
	// They are run in another working folder, so nothing else in the process may depend on that.
	Exports     int
	NodeModules string
	// Keep is a folder for the pages with faults, each with a feature that shows them.
	Keep string
}

func (o Options) tries(law Law) bool { return slices.Contains(o.Laws, law) }

// page is a world in a style, with the claims about it.
type page struct {
	*world.World
	style  draw.Style
	groups [][]claim.Sentence
}

// Run tries the laws. Its error says that it could not, and never that one is broken.
func Run(ctx context.Context, o Options) (*Report, error) {
	pages, err := pagesFor(o)
	if err != nil {
		return nil, err
	}
	site := newSite()
	defer site.Close()
	report := newReport(o.Laws)
	queue := make(chan page, len(pages))
	for _, p := range pages {
		queue <- p
	}
	close(queue)
	failures := make([]error, o.Workers)
	var workers sync.WaitGroup
	for i := range o.Workers {
		workers.Go(func() { failures[i] = work(ctx, &trial{Options: o, site: site, report: report}, queue) })
	}
	workers.Wait()
	if err = errors.Join(failures...); err == nil && o.tries(Consistent) && o.Exports > 0 {
		err = compareExport(ctx, o, site, report)
	}
	if o.Keep != "" {
		err = errors.Join(err, report.keep(o.Keep))
	}
	return report, err
}

func work(ctx context.Context, t *trial, queue <-chan page) (err error) {
	if t.tab, err = openTab(ctx, t.site.base); err != nil {
		return err
	}
	defer t.tab.close()
	for p := range queue {
		if err := t.try(ctx, p); err != nil {
			return fmt.Errorf("seed %d: %w", p.Seed, err)
		}
		t.report.countClaims(p.claims())
	}
	return nil
}

// mostIdleSeeds is how many pages in a row may give no claim before a selection counts as empty.
const mostIdleSeeds = 1000

func pagesFor(o Options) ([]page, error) {
	kind, badKind := regexp.Compile(o.Kind)
	style, badStyle := regexp.Compile(o.Style)
	if err := errors.Join(badKind, badStyle); err != nil {
		return nil, err
	}
	var pages []page
	for seed, claims, idle := o.Seed, 0, 0; claims < o.Claims || len(pages) < o.Pages; seed++ {
		if idle++; idle > mostIdleSeeds {
			return nil, fmt.Errorf("no claim has a kind like %q on a page with a style like %q\n  The kinds are %v", o.Kind, o.Style, claim.Kinds())
		}
		p := page{style: draw.StyleOf(seed)}
		if !style.MatchString(p.style.Name) {
			continue
		}
		p.World = world.New(seed, p.style.Layout)
		p.groups = slices.DeleteFunc(claim.About(p.World), func(group []claim.Sentence) bool { return !kind.MatchString(group[0].Kind) })
		if o.PerPage > 0 {
			p.groups = slices.DeleteFunc(p.groups, func(group []claim.Sentence) bool { return group[0].TruthIn(p.World) == claim.Arguable })
			p.groups = world.Some(world.NewDice(seed, "per page"), p.groups, o.PerPage)
		}
		if len(p.groups) > 0 {
			pages, claims, idle = append(pages, p), claims+p.claims(), 0
		}
	}
	return pages, nil
}

// claims counts what has a truth. A denial is a claim of its own, and a paraphrase is not.
func (p page) claims() (n int) {
	for _, group := range p.groups {
		for i, s := range group {
			if (i == 0 || s.Denied) && s.TruthIn(p.World) != claim.Arguable {
				n++
			}
		}
	}
	return n
}
