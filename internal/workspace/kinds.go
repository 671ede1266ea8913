package workspace

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	secretName = regexp.MustCompile(`(?i)^(\.env.*|.*\.env|\.dev\.vars|\.(npm|yarn|pypi|net)rc(\.yml)?|\.htpasswd|\.git-credentials|\.?(secrets?|credentials)(\.(json|ya?ml|toml))?|` +
		`id_(rsa|dsa|ecdsa|ed25519)|.*\.(pem|key|p12|pfx|jks|keystore|har|tfstate|tfvars)|\.(auth|ssh|aws|gnupg))$`)
	privateKey = regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY`)
	// A saved login is Playwright's storage state, or a list of cookies as browsers export it.
	savedLogin = regexp.MustCompile(`(?s)^\s*[\[{].*"(cookies"\s*:\s*\[|localStorage"\s*:\s*\[|httpOnly"\s*:)`)

	specName   = regexp.MustCompile(`\.(spec|test)\.[cm]?[jt]sx?$`)
	scriptName = regexp.MustCompile(`\.[cm]?[jt]sx?$`)
	setupName  = regexp.MustCompile(`(?i)^(playwright.*\.config\..*|package(-lock)?\.json|[jt]sconfig.*\.json|rote\.yaml|\.qa-agent\.json|\.gitignore)$`)

	toolFolders = []string{".git", ".hg", ".svn", ".rote", "node_modules", "playwright-report", "test-results", "blob-report"}
	testFolders = []string{"test", "tests", "__tests__", "e2e", "e2e-tests", "spec", "specs", "playwright"}
	sourceKinds = strings.Fields(".vue .svelte .astro .html .css .json .feature .py .rb .php .go .java .cs .erb .ejs .hbs")
)

// whyHidden judges the last part of a path. It is empty for one that may be seen.
func (w *Workspace) whyHidden(name string, isDir bool) string {
	switch base := path.Base(name); {
	case slices.Contains(toolFolders, strings.ToLower(base)):
		return "belongs to a tool, and not to the project's source"
	case secretName.MatchString(base) && (!isDir || strings.HasPrefix(base, ".") || strings.HasPrefix(strings.ToLower(base), "secret")):
		return "may hold secrets"
	case w.ignores.match(name, isDir):
		return "is left out by .gitignore"
	}
	return ""
}

func holdsCredentials(text string) bool {
	return privateKey.MatchString(text) || savedLogin.MatchString(text)
}

// IsSpec reports whether a path has a name by which Playwright Test finds tests.
func IsSpec(name string) bool { return specName.MatchString(name) }

// IsScript reports whether a path is of JavaScript or TypeScript.
func IsScript(name string) bool { return scriptName.MatchString(name) }

// IsSetup reports whether a file decides which tests run, or how.
func IsSetup(name string) bool { return setupName.MatchString(path.Base(name)) }

// IsTest reports whether a file is a spec, lies in a folder of tests, or has been named to CountAsTest.
func (w *Workspace) IsTest(name string) bool {
	inFolder := slices.ContainsFunc(strings.Split(strings.ToLower(path.Dir(name)), "/"), func(folder string) bool { return slices.Contains(testFolders, folder) })
	return !IsSetup(name) && (IsSpec(name) || inFolder || w.helpers[name])
}

// CountAsTest is for a page object or a fixture that lies outside the folders of tests.
func (w *Workspace) CountAsTest(name string) { w.helpers[name] = true }

// IsSource reports whether a file is of a kind that people write an app or its tests in.
func IsSource(name string) bool {
	base := path.Base(name)
	generated := base == "package-lock.json" || strings.Contains(base, ".min.")
	return !generated && (IsScript(name) || slices.Contains(sourceKinds, path.Ext(name)))
}
