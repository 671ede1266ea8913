package pack

import (
	"crypto/md5"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/suite"
)

// Script is code that ai-driven-playwright has cached for a step.
type Script struct {
	Path, Code string
	// MadeFor are the expectations that its id was made from. It knows of no others.
	MadeFor []string
}

// identity is one of the ids that a step has had, as the way of making them changed.
type identity struct {
	id      string
	madeFor []string
}

// identities puts the latest scheme first, and the prompt's alone last.
func (s *Step) identities(settings Settings) []identity {
	var all []identity
	for _, global := range [][]string{settings.globalExpectations, settings.globalExpect, nil} {
		madeFor := slices.Clone(s.hashed)
		for _, text := range global {
			if !slices.Contains(madeFor, text) {
				madeFor = append(madeFor, text)
			}
		}
		var quoted []string
		for _, text := range madeFor {
			quoted = append(quoted, quote(text))
		}
		object := fmt.Sprintf(`{"sub_prompt":%s,"timeout":%s,"expectations":[%s]}`, quote(s.Text), s.timeoutJSON, strings.Join(quoted, ","))
		all = append(all, identity{hash(object), madeFor})
	}
	return append(all, identity{id: hash(s.Text)})
}

func hash(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text)))[:8] }

var lineSeparators = strings.NewReplacer(`\\`, `\\`, `\u2028`, "\u2028", `\u2029`, "\u2029")

// quote writes a text as JavaScript's JSON.stringify does, which escapes less than Go.
func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a text always encodes
	return lineSeparators.Replace(strings.TrimSuffix(out.String(), "\n"))
}

// idleWait opens every cached script, and never ends on a page that polls. A run has let the page settle already.
var idleWait = regexp.MustCompile(`\A\s*await\s+page\.waitForLoadState\(\s*["'\x60]networkidle["'\x60]\s*(,\s*\{[^{}]*\}\s*)?\)[ \t]*(;|\n|\z)`)

// findScript gives a step its id and, of its cached scripts, the one that was made for the most.
func (p *Pack) findScript(s *Step) error {
	identities := s.identities(p.Settings)
	s.ID = identities[0].id
	slices.SortStableFunc(identities, func(a, b identity) int { return len(b.madeFor) - len(a.madeFor) })
	for _, known := range slices.CompactFunc(identities, func(a, b identity) bool { return a.id == b.id }) {
		path := filepath.Join(p.Output, "step-"+known.id+".js")
		if !isFile(p.root, path) {
			continue
		}
		code, err := suite.ReadText(p.root, path)
		if err != nil {
			return err
		}
		if code = idleWait.ReplaceAllString(code, ""); strings.TrimSpace(code) == "" {
			p.Warnings = append(p.Warnings, fmt.Sprintf("%s:%d: %s does nothing, so it is not used.", p.StepsPath, s.Line, path))
			continue
		}
		s.ID, s.Script = known.id, &Script{path, code, known.madeFor}
		break
	}
	return nil
}
