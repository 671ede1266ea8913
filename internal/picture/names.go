// Package picture owns the files in which the looks of things are kept, beside their features.
package picture

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Suffix is added to a feature's path to name the folder of its pictures.
const Suffix = ".pictures"

// longestSlug keeps a whole path within what Windows allows.
const longestSlug = 32

var (
	accents = regexp.MustCompile(`\pM`)
	unsafe  = regexp.MustCompile(`[^a-z0-9]+`)
)

// Slug makes the start of a file's name of any text. It is plain ASCII in lower case, which every disk keeps as it is given.
func Slug(text string) string {
	slug := strings.Trim(unsafe.ReplaceAllString(accents.ReplaceAllString(strings.ToLower(norm.NFKD.String(text)), ""), "-"), "-")
	return cmp.Or(strings.TrimSuffix(slug[:min(len(slug), longestSlug)], "-"), "x")
}

// Folder returns the path for the pictures of the scenario with a key. The digest keeps apart keys that have one slug.
func Folder(feature, key string) string {
	return filepath.Join(feature+Suffix, fmt.Sprintf("%s-%.4x", Slug(key), sha256.Sum256([]byte(key))))
}

// fileName is that of a scenario's nth picture of things with one slug. The export's helper makes the same.
func fileName(slug string, nth int, variant string) string {
	if nth > 1 {
		slug = fmt.Sprintf("%s_%d", slug, nth)
	}
	return slug + "@" + variant + ".png"
}
