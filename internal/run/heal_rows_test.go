package run_test

import "testing"

func TestARowHealsOnlyToTheSameRecord(t *testing.T) {
	const (
		button  = `<button onclick="done()">Delete</button>`
		people  = `<table><tr><th>Name<th>Manager<th><tr><td>Ida<td>Cy<td>` + button + `<tr><td>Bo<td>Cy<td>` + button + `</table>`
		asList  = `<ul><li><b>Ida</b> <i>Cy</i> ` + button + `<li><b>Bo</b> <i>Cy</i> ` + button + `</ul>`
		managed = `<tr><td>Al<td>Ida<td>` + button + `<tr><td>Bo<td>Cy<td>` + button + `</table>`
		deletes = `When I click "Delete" in the row for "Ida"` + "\n" + `Then I should see "Done"`
		checks  = `Then the row for "Ida" contains "Delete"`
		gone    = `"Ida"`
	)
	becomes := func(page string) string { return "«" + people + "|" + page + "»" }
	newDriftProject(t, []drift{
		{name: "the table is a list now", page: becomes(asList), steps: deletes, tiers: "likeness"},
		{name: "the text is in another column", page: becomes(`<table><tr><th>Name<th>Manager<th>` + managed), steps: deletes, refused: gone},
		{name: "its column is renamed too", page: becomes(`<table><tr><th>Person<th>Manager<th>` + managed), steps: deletes, refused: gone},
		{name: "a list beside the emptied table", page: becomes(`<table><tr><th>Name<th>Manager<th></table>` + asList), steps: deletes, refused: gone},
		{name: "a check of the text in another column", page: becomes(`<table><tr><th>Name<th>Manager<th>` + managed), steps: checks, refused: gone},
	}).release(healTimeout)
}
