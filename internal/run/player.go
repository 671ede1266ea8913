package run

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/workdir"
)

const keepOverlaysTag = "@keep-overlays"

// OpenPlayer opens a browser context for a job, with all that the project puts around it.
// A player that comes with an error is still to be closed.
func (r *Rig) OpenPlayer(ctx context.Context, j lineup.Job) (*replay.Player, error) {
	return r.openPlayer(ctx, j, nil)
}

func (r *Rig) openPlayer(ctx context.Context, j lineup.Job, spare *browser.Spare) (*replay.Player, error) {
	j.Profile = onTrialClock(j.Profile)
	session, err := r.openSession(ctx, j, spare)
	if err != nil {
		return nil, fmt.Errorf("could not open a browser window: %w", err)
	}
	s := &r.lineup.Settings
	player := replay.NewPlayer(session, replay.Options{
		Timeout: j.Profile.Timeout, BaseURL: j.Profile.BaseURL, Dir: filepath.Dir(j.Feature.Path), Secrets: r.kit.Secrets,
		WorkDir: s.Dir, Env: s.Env, Variables: j.Profile.Variables, Environ: s.Environ(j.Profile), FindFile: uploadsOf(j, s.Dir),
		Pictures: r.picturesOf(j), KnownViolations: s.File.Accessibility.Known,
		NewSession: func(ctx context.Context) (*browser.Session, error) { return r.openSession(ctx, j, nil) },
		Post:       r.post.postFor(ctx, j, r.lineup.Shard != nil),
	})
	for name, value := range r.shared {
		player.Remember(name, value)
	}
	for _, overlay := range s.File.Overlays {
		if !slices.Contains(j.Tags, keepOverlaysTag) {
			player.Overlays = append(player.Overlays, replay.Overlay(overlay))
		}
	}
	return player, player.Play(ctx, r.lineup.Project.Stubs(j.Tags))
}

func (r *Rig) openSession(ctx context.Context, j lineup.Job, spare *browser.Spare) (*browser.Session, error) {
	recording := record.Options{Trace: r.kit.Policy.Trace, Video: r.kit.Policy.Video, Title: j.Name, Secrets: r.kit.Secrets}
	if spare != nil {
		return spare.Take(ctx, recording)
	}
	return r.browser.NewSessionIn(ctx, j.Profile.Surroundings, j.Profile.Timeout, recording)
}

// uploadsOf returns what finds a job's files from the project's folder. It finds "" for one that is not there.
func uploadsOf(j lineup.Job, dir workdir.Dir) func(string) string {
	return func(name string) string {
		path := name
		if !filepath.IsAbs(name) {
			path = filepath.Join(filepath.Dir(j.Feature.Path), name)
		}
		if j.Procedure != nil {
			path = cmp.Or(j.Procedure.FindFile(name), path)
		}
		if !dir.Has(path) {
			return ""
		}
		return dir.Path(path)
	}
}
