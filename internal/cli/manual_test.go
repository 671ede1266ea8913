package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manual returns the text of each page, by its path from the repository's root.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no docs: %v", err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[strings.TrimPrefix(filepath.ToSlash(path), "../../")] = string(text)
	}
	return pages
}

var (
	fenced     = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	indented   = regexp.MustCompile(`(?m)^    \S.*$`)
	inlineCode = regexp.MustCompile("`([^`]+)`")
	link       = regexp.MustCompile(`\]\(([^)#]*)(?:#([^)]*))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug  = regexp.MustCompile(`[^\w -]`)
	longFlag   = regexp.MustCompile(`(?:^| )--([a-z][a-z-]*)`)
)

func blocks(page, language string) (found []string) {
	for _, block := range fenced.FindAllStringSubmatch(page, -1) {
		if block[1] == language {
			found = append(found, block[2])
		}
	}
	return found
}

func prose(page string) string { return fenced.ReplaceAllString(page, "") }

func TestTheManualsCommandsAreAccepted(t *testing.T) {
	count := 0
	for name, page := range manual(t) {
		scripts := slices.Concat(blocks(page, "sh"), indented.FindAllString(prose(page), -1))
		for _, session := range blocks(page, "") {
			if first, _, _ := strings.Cut(session, "\n"); strings.HasPrefix(first, "$ ") {
				scripts = append(scripts, first)
			}
		}
		for _, args := range invocations(strings.Join(scripts, "\n")) {
			count++
			if _, err := accept(args); err != nil {
				t.Errorf("%s: rote %s: %v", name, strings.Join(args, " "), err)
			}
		}
	}
	if count < 20 {
		t.Errorf("only %d commands were found in the manual", count)
	}
}

// A command in running text may lack its arguments, so only its name and flags are checked.
func TestTheManualNamesOnlyRealCommandsAndFlags(t *testing.T) {
	for name, page := range manual(t) {
		for _, code := range inlineCode.FindAllStringSubmatch(prose(page), -1) {
			words := strings.Fields(code[1])
			if len(words) < 2 || words[0] != "rote" {
				continue
			}
			root := (&command{}).rootCommand()
			root.InitDefaultVersionFlag()
			cmd, _, err := root.Find(words[1:])
			if err != nil {
				t.Errorf("%s: %s: %v", name, code[1], err)
				continue
			}
			cmd.InitDefaultHelpFlag()
			for _, flag := range longFlag.FindAllStringSubmatch(code[1], -1) {
				if cmd.Flag(flag[1]) == nil {
					t.Errorf("%s: %s has no flag --%s", name, cmd.CommandPath(), flag[1])
				}
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		for _, found := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(prose(page), "code"), -1) {
			target, anchor := name, found[2]
			if strings.Contains(found[1], "://") {
				continue
			} else if found[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(name), found[1]))
			}
			if _, err := os.Stat(filepath.Join("../..", target)); err != nil {
				t.Errorf("%s links to %s: %v", name, target, err)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s links to %s, which has no heading #%s", name, target, anchor)
			}
		}
		if name != "README.md" && name != "docs/example-review.md" && !strings.Contains(pages["README.md"], "]("+name+")") {
			t.Errorf("the README does not list %s", name)
		}
	}
}

func anchors(page string) (slugs []string) {
	for _, title := range heading.FindAllStringSubmatch(prose(page), -1) {
		slugs = append(slugs, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return slugs
}
