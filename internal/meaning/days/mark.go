package days

import "regexp"

var mark = regexp.MustCompile(`(\d{4}-\d\d-\d\d) ‹[^›]+›`)

// Mark returns the text by which the script in the page knows a day from a mere text: "2030-01-31 ‹tomorrow›".
// earlier is what the words meant as the scenario began, which differs once midnight has passed.
func Mark(words, day, earlier string) string {
	if earlier != day {
		words += ", or " + earlier
	}
	return day + " ‹" + words + "›"
}

// IsMarked reports whether a text holds a Mark.
func IsMarked(text string) bool { return mark.MatchString(text) }

// Unmark leaves only the day of each Mark.
func Unmark(text string) string { return mark.ReplaceAllString(text, "$1") }
