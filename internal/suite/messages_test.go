package suite

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the messages in testdata")

// Each archive holds pairs of a feature file and what Load says about it.
func TestMessages(t *testing.T) {
	for _, c := range []struct {
		path    string
		refused bool
	}{
		{"testdata/refused.txtar", true},
		{"testdata/syntax.txtar", true},
		{"testdata/accepted.txtar", false},
	} {
		archive, err := txtar.ParseFile(c.path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			feature, want := archive.Files[i], &archive.Files[i+1]
			t.Run(feature.Name, func(t *testing.T) {
				got, refused := messagesAbout(t, string(feature.Data))
				if *update {
					want.Data = []byte(got)
				}
				wantEqual(t, refused, c.refused)
				wantEqual(t, got, string(want.Data))
			})
		}
		if *update {
			if err := os.WriteFile(c.path, txtar.Format(archive), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func messagesAbout(t *testing.T, text string) (messages string, refused bool) {
	t.Helper()
	suite, err := loadText(t, text)
	if err != nil {
		return err.Error() + "\n", true
	}
	return strings.Join(append(suite.Warnings, ""), "\n"), false
}

func TestFaultsOfAllFilesComeTogether(t *testing.T) {
	inFolderWith(t, map[string]string{"a.feature": minimal + strings.Repeat("Scenario: Lost\ngiven a\n", 50), "b.feature": "Given a"})
	_, err := Load("", Selection{Paths: []string{"."}})
	if err == nil {
		t.Fatal("no error")
	}
	wantEqual(t, []int{strings.Count(err.Error(), "a.feature:"), strings.Count(err.Error(), "b.feature:")}, []int{maxErrorsPerFile, 1})
}
