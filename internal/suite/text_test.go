package suite

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy) string {
	t.Helper()
	text, err := unicode.UTF16(order, mark).NewEncoder().String(shop)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	want := scenariosOf(t, shop)
	for name, text := range map[string]string{
		"BOM":              "\ufeff" + shop,
		"CRLF":             strings.ReplaceAll(shop, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(shop, "\n", "\r"),
		"no final newline": strings.TrimSuffix(shop, "\n"),
		"tab indents":      strings.ReplaceAll(shop, "\n        ", "\n\t\t"),
		"no-break indents": strings.ReplaceAll(shop, "\n  ", "\n\u00a0\u00a0"),
		"after keywords":   strings.NewReplacer("Given ", "Given\u00a0", "Then ", "Then\t", "Scenario ", "Scenario\u00a0", ": ", ":\u00a0", " @shop", "\u00a0@shop").Replace(shop),
		"UTF-16LE":         utf16(t, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(t, unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) { wantEqual(t, scenariosOf(t, text), want) })
	}
}

func TestBlanksInValuesAreKept(t *testing.T) {
	step := scenariosOf(t, "Feature: F\nScenario: S\n\t* \"1\u00a0kg\"\n|a\tb|\n\t```\n\t\tc \n\n\t```")[0].Steps[0]
	wantEqual(t, []string{step.Text, step.Table[0][0], *step.DocString}, []string{"\"1\u00a0kg\"", "a\tb", "\tc \n"})
}

func TestLongLine(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	wantEqual(t, scenariosOf(t, minimal+"And "+long)[0].Steps[1].Text == long, true)
}

func TestUnreadableText(t *testing.T) {
	const remedy = "\n  Save the file as plain text in UTF-8."
	for want, text := range map[string]string{
		"a.feature:8: this line is not valid UTF-8" + remedy:                                                    strings.ReplaceAll(shop, "é", "\xe9"),
		"a.feature:1: the file holds NUL bytes, as binary files and UTF-16 with no byte order mark do" + remedy: utf16(t, unicode.LittleEndian, unicode.IgnoreBOM),
		"a.feature: the file is larger than 8 MiB\n  Check that it is a feature file, and split it.":            strings.Repeat("#", maxFileSize+1),
	} {
		_, err := loadText(t, text)
		wantError(t, err, want)
	}
}
