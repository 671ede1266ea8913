package run

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/patch"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

const suggestionsFile = "suggestions.patch"

// suggest writes what the scenarios have found as one patch. With nothing, it removes the last run's.
func (r *Rig) suggest() *event.Suggestions {
	if !r.lineup.Settings.Suggest {
		return nil
	}
	all := &event.Suggestions{}
	var diffs []byte
	for _, f := range r.lineup.Features {
		if !slices.ContainsFunc(r.ledger.findings[f], attempt.Finding.Mends) {
			continue
		}
		m := &featurePatch{Lineup: r.lineup, feature: f, secrets: secretsOf(f, r.lineup.Secrets)}
		diff, err := m.diff(r.ledger.findings[f])
		if err != nil {
			r.journal.warn(f.Path + ": nothing is suggested: " + err.Error())
			continue
		}
		found := event.Redact(m.Suggestions, m.secrets.Redact)
		diffs, all.Bare = append(diffs, diff...), all.Bare || found.Bare
		all.Made, all.LeftOut = append(all.Made, found.Made...), append(all.LeftOut, found.LeftOut...)
	}
	if len(diffs) > 0 {
		diffs = append(preface(all), diffs...)
	}
	var err error
	if all.Patch, err = r.kit.Artifacts.Replace(suggestionsFile, diffs); err != nil {
		r.journal.fault(fmt.Errorf("the suggestions were not written: %w", err))
	}
	return all
}

// preface keeps the notes with the patch. Git passes over what stands before the first diff.
func preface(all *event.Suggestions) []byte {
	text := "# Suggested by rote. Read each change before you apply it: git apply"
	if all.Bare {
		text += " --unidiff-zero"
	}
	text += " FILE\n"
	for _, s := range all.Made {
		if s.Note != "" {
			text += "# " + layout.Line(fmt.Sprintf("%s:%d: %s", s.File, s.Line, s.Note)) + "\n"
		}
	}
	return []byte(text + "\n")
}

// secretsOf adds the passwords that a feature spells out in steps which have not run.
func secretsOf(f *lineup.Feature, known *secret.Set) *secret.Set {
	all := &secret.Set{}
	all.Join(known)
	for _, scenario := range f.Scenarios {
		for _, step := range scenario.Steps {
			for _, password := range slices.Concat(english.Passwords(step.Sentence), lineup.LabelledSecrets(step.Sentence)) {
				if len(meaning.Written(password).Refs()) == 0 {
					all.AddPassword(password)
				}
			}
		}
	}
	return all
}

// featurePatch gathers the suggestions for one feature.
type featurePatch struct {
	*lineup.Lineup
	event.Suggestions
	feature *lineup.Feature
	secrets *secret.Set
	// source has the rewordings so far, and changes what is left for the lock file.
	source  []byte
	changes []lock.Change
}

func (m *featurePatch) diff(findings []attempt.Finding) ([]byte, error) {
	dir, f := m.Settings.Dir, m.feature
	old, err := dir.ReadFile(f.Path)
	if err != nil {
		return nil, err
	}
	byLine := map[int][]attempt.Finding{}
	for _, finding := range findings {
		byLine[finding.Step.Line] = append(byLine[finding.Step.Line], finding)
	}
	// From the bottom up, so that a step which becomes two moves no line that is yet to come.
	m.source = old
	for _, line := range slices.Backward(slices.Sorted(maps.Keys(byLine))) {
		m.mendLine(byLine[line])
	}
	slices.Reverse(m.Made)
	slices.Reverse(m.LeftOut)

	name, err := dir.InRepository(f.Path)
	if err != nil {
		return nil, err
	}
	var diff []byte
	if diff, m.Bare = patch.Withholding(name, old, m.source, m.isSecret); len(m.changes) == 0 {
		return diff, nil
	}
	ofLock, err := m.Settings.Locks().Patch(lock.Web, f.Path, f.Locked, m.changes)
	return append(diff, ofLock...), err
}

func (m *featurePatch) isSecret(line string) bool { return m.secrets.Holds([]byte(line)) }

// mendLine takes what all the scenarios that have reached a line say of it.
func (m *featurePatch) mendLine(findings []attempt.Finding) {
	at := slices.IndexFunc(findings, attempt.Finding.Mends)
	if at < 0 {
		return
	}
	first := findings[at]
	s := event.Suggestion{File: m.feature.Path, Line: first.Step.Line, Wording: first.Step.Keyword + " " + first.Rewording, Note: first.Note}
	source, err := m.reworded(findings)
	switch {
	case err == nil:
		_, written := changedLines(m.source, source)
		m.source, s.Wording = source, strings.Join(written, "\n")
	case slices.ContainsFunc(findings, func(f attempt.Finding) bool { return len(f.Changes) > 0 }) && !errors.Is(err, errDisagreement):
		for _, finding := range findings {
			m.changes = append(m.changes, finding.Changes...)
		}
		s.Wording = ""
	default:
		s.Note = err.Error()
		m.LeftOut = append(m.LeftOut, s)
		return
	}
	m.Made = append(m.Made, s)
}

var errDisagreement = errors.New("not all of the scenarios that share this line need the change")

// reworded returns the feature with a line reworded, if each finding leads to the very same.
func (m *featurePatch) reworded(findings []attempt.Finding) (source []byte, err error) {
	if !slices.ContainsFunc(findings, func(f attempt.Finding) bool { return f.Rewording != "" }) {
		return nil, errors.New("rote found no other wording for it")
	}
	if m.feature == m.Own {
		return nil, errors.New("rote rewrites only features, so edit this line by hand")
	}
	for _, finding := range findings {
		if finding.Rewording == "" {
			return nil, errDisagreement
		}
		own, err := suite.Rewrite(m.feature.Path, m.source, finding.Step, finding.Rewording)
		if refused, ok := errors.AsType[*suite.Error](err); ok {
			return nil, errors.New(refused.Cause)
		}
		if source != nil && !bytes.Equal(source, own) {
			return nil, errDisagreement
		}
		if source = own; err != nil {
			return nil, err
		}
	}
	if bytes.ContainsRune(source, 0) {
		return nil, errors.New("git cannot patch a file in UTF-16. Save it as UTF-8")
	}
	if bytes.Count(source, []byte("\r")) > bytes.Count(source, []byte("\r\n")) {
		return nil, errors.New("git does not treat a lone CR as a line ending. Save the file with LF or CRLF")
	}
	if slices.ContainsFunc(slices.Concat(changedLines(m.source, source)), m.isSecret) {
		return nil, errors.New("the line contains a secret, which a patch would reveal")
	}
	return source, nil
}

// changedLines returns those that one rewording has taken out and put in, without their indentation.
func changedLines(before, after []byte) (was, now []string) {
	was, now = strings.Split(string(before), "\n"), strings.Split(string(after), "\n")
	for len(was) > 1 && was[0] == now[0] {
		was, now = was[1:], now[1:]
	}
	was, now = was[:1], now[:len(now)-len(was)+1]
	for i := range now {
		now[i] = strings.TrimSpace(now[i])
	}
	return was, now
}
