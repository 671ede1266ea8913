package claim

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/oracle/draw"
	"github.com/rote-dev/rote/internal/oracle/world"
)

func eachSentence(seeds uint64, visit func(w *world.World, s Sentence)) {
	for seed := range seeds {
		w := world.New(seed, draw.StyleOf(seed).Layout)
		for _, s := range slices.Concat(About(w)...) {
			visit(w, s)
		}
	}
}

func TestEveryKindIsTrueAndFalseAndFewCannotBeTold(t *testing.T) {
	all, byKind, undecidable := map[Truth]int{}, map[string][]Truth{}, 0
	eachSentence(450, func(w *world.World, s Sentence) {
		truth := s.TruthIn(w)
		all[truth]++
		byKind[s.Kind] = append(byKind[s.Kind], truth)
		if truth == True && s.UndecidableIn(w) {
			undecidable++
		}
	})
	for _, kind := range Kinds() {
		if !slices.Contains(byKind[kind], True) || !slices.Contains(byKind[kind], False) {
			t.Errorf("%s is never true, or never false", kind)
		}
	}
	if share := 100 * all[True] / (all[True] + all[False]); share < 45 || share > 55 {
		t.Errorf("%d%% of the sentences are true", share)
	}
	if undecidable*100 > all[True]*3 {
		t.Errorf("%d of %d true sentences cannot be told", undecidable, all[True])
	}
}

func TestADenialIsWordedAndJudgedAsOne(t *testing.T) {
	signs := []string{"not ", "n't ", "no ", "at least one ", "fewer than ", "at most ", "more than ", "closed"}
	eachSentence(100, func(w *world.World, s Sentence) {
		if strings.ContainsAny(s.Text, "(|)<>{}!") || strings.Contains(s.Text, "  ") {
			t.Errorf("seed %d: a template shows in `%s`", w.Seed, s.Text)
		}
		if !s.Denied {
			return
		}
		if !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(s.Text, sign) }) {
			t.Errorf("seed %d: `%s` denies nothing", w.Seed, s.Text)
		}
		if s.TruthIn(w) == (Sentence{Claim: s.Claim}).TruthIn(w) {
			t.Errorf("seed %d: `%s` has the truth of its claim", w.Seed, s.Text)
		}
	})
}

func TestTruthOfAText(t *testing.T) {
	for _, c := range []struct {
		decoy  world.Decoy
		phrase string
		want   verdict
	}{
		{world.Decoy{Text: `No results for "Sencha".`, Medium: world.Note}, "sencha", yes},
		{world.Decoy{Text: "Sencha", Medium: world.Hidden}, "Sencha", no},
		{world.Decoy{Text: "Sencha", Medium: world.Placeholder}, "Sencha", unfounded},
		{world.Decoy{Text: "Sencha", Medium: world.Struck}, "Sencha", moot},
		{world.Decoy{Text: "Not Sencha"}, "Sencha", moot},
		{world.Decoy{Text: "Write to jo.ann@example.com"}, "ann@example.com", no},
		{world.Decoy{Text: "It costs $7.95."}, "$7", no},
		{world.Decoy{Text: "It costs $7.95."}, "$7.95", yes},
	} {
		if got := onPage(c.phrase).holds(&world.World{Decoys: []world.Decoy{c.decoy}}); got != c.want {
			t.Errorf("%q on a page with %+v is %v, not %v", c.phrase, c.decoy, got, c.want)
		}
	}
}

func TestARowOutsideTheWindowIsNotAbsent(t *testing.T) {
	w := world.New(1, world.Layout{Windowed: true, Bare: true})
	w.Dialog.Open = false
	denial := Sentence{Claim: onPage(w.Records.Rows[world.WindowRows].Key()), Denied: true}
	if denial.TruthIn(w) != False || !denial.UndecidableIn(w) {
		t.Errorf("its absence is %v, and undecidable: %t", denial.TruthIn(w), denial.UndecidableIn(w))
	}
}

func TestVariantsAlterOneContentWord(t *testing.T) {
	got := Variants(`I should not see 2 success messages in the "Old list" Area`)
	want := []string{
		`I should see 2 success messages in the "Old list" Area`,
		`I should not see 3 success messages in the "Old list" Area`,
		`I should not see 2 error messages in the "Old list" Area`,
		`I should not see 2 messages in the "Old list" Area`,
		`I should not see 2 success messages in the "Quokka" Area`,
		`I should not see 2 success messages in the "Old list" Quokka`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheGeneratorSharesNoCodeWithRote(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", ".", "../draw").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range strings.Fields(string(listed)) {
		if strings.Contains(path, "/rote/") && !strings.Contains(path, "/internal/oracle/") {
			t.Errorf("it imports %s", path)
		}
	}
}
