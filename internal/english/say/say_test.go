package say

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestWhatIsSaidCanBeRead(t *testing.T) {
	card := &meaning.Query{Role: meaning.RoleItem, Has: "Earl Grey"}
	field, table := &meaning.Query{Role: "textbox", Placeholder: "Name"}, &meaning.Query{Role: "table"}
	items, not := &meaning.Query{Role: meaning.RoleItem, Within: &meaning.Query{Role: "list", Name: "Teas"}}, meaning.Polarity{Not: true}
	has := func(text meaning.Value) meaning.Expectation {
		return meaning.Expectation{Match: meaning.Contains, Value: text}
	}
	for want, a := range map[string]meaning.Action{
		`I click the "Add" button in the item for "Earl Grey"`:       &meaning.Click{Target: &meaning.Query{Role: "button", Name: "Add", Within: card}},
		`I double-click "Buy milk"`:                                  &meaning.Click{Target: &meaning.Query{Text: "Buy milk"}, Double: true},
		`I click the destroy button in the 2nd item`:                 &meaning.Click{Target: &meaning.Query{CSS: "button.destroy", Within: &meaning.Query{Role: meaning.RoleItem, Nth: 2}}},
		`I hover over the user dropdown link`:                        &meaning.Hover{Target: &meaning.Query{Role: "link", Attribute: "id=userDropdown"}},
		`I fill in the "Name" field with 'a "b"'`:                    &meaning.Fill{Target: field, Value: `a "b"`},
		`I fill in the "Name" field with:`:                           &meaning.Fill{Target: field, Value: "a\nb"},
		`I type "${random.email}" into the "Name" field`:             &meaning.Type{Target: field, Value: "${random.email}"},
		`I select "S" and "M" from the "Size" dropdown`:              &meaning.Select{Target: &meaning.Query{Role: "combobox", Name: "Size"}, Options: []meaning.Value{"S", "M"}},
		`I untick the checkbox next to "Tea"`:                        &meaning.SetChecked{Target: &meaning.Query{Role: "checkbox", Near: &meaning.Query{Text: "Tea"}}},
		`I press Ctrl+a in the "Name" field`:                         &meaning.Press{Target: field, Key: "ControlOrMeta+a"},
		`I press Escape`:                                             &meaning.Press{Key: "Escape"},
		`I drag "Tea" to the item for "Earl Grey"`:                   &meaning.Drag{Target: &meaning.Query{Text: "Tea"}, To: card},
		`I upload "a.png" to the "Photo" field`:                      &meaning.Upload{Target: &meaning.Query{Role: "file", Name: "Photo"}, Files: []meaning.Value{"a.png"}},
		`I scroll to the bottom`:                                     &meaning.Scroll{Direction: "bottom"},
		`I open "/cart"`:                                             &meaning.GoTo{URL: "/cart"},
		`I go back`:                                                  &meaning.Back{},
		`I reload the page`:                                          &meaning.Reload{},
		`I dismiss the confirmation dialog`:                          &meaning.AnswerDialog{},
		`I answer the prompt with "Ada"`:                             &meaning.AnswerDialog{Accept: true, Text: "Ada"},
		`I switch to the previous tab`:                               &meaning.SwitchTab{To: "previous"},
		`I close the tab`:                                            &meaning.CloseTab{},
		`I wait 3 seconds`:                                           &meaning.Wait{Seconds: 3},
		`I should not see "Tea"`:                                     &meaning.Claim{That: []meaning.Filter{meaning.Showing(meaning.Contains, "Tea")}, Not: true},
		`the todo count should contain "2 items"`:                    meaning.That(&meaning.Query{Attribute: "id=todo-count"}, meaning.Showing(meaning.Contains, "2 items")),
		`the "Price" column in the item for "Earl Grey" should be 4`: meaning.That(&meaning.Query{Column: "Price", Within: card}, meaning.Showing(meaning.Equals, "4")),
		`the "Name" field should have the value "Ada"`:               meaning.That(field, meaning.Filter{Part: meaning.PartValue, Test: meaning.Test{Match: meaning.Is, Value: "Ada"}}),
		`the "Name" field should be disabled`:                        &meaning.Claim{Target: field, That: []meaning.Filter{{State: "enabled"}}, Not: true},
		`I should see at least 2 rows in the table`:                  meaning.HowMany(&meaning.Query{Noun: meaning.Row, Within: table}, meaning.Test{Match: meaning.AtLeast, Value: "2"}),
		`the "Teas" list should contain "A" and "B" in this order`:   &meaning.Claim{Target: items, List: &meaning.List{Test: meaning.ListEquals, Values: []meaning.Value{"A", "B"}}},
		`the "Teas" list should only contain "A"`:                    &meaning.Claim{Target: items, List: &meaning.List{Test: meaning.ListOnly, Values: []meaning.Value{"A"}}},
		`the "Teas" list should contain:`:                            &meaning.Claim{Target: items, List: &meaning.List{Test: meaning.ListIncludes, Values: []meaning.Value{"A"}}},
		`every item in the "Teas" list should contain "A"`:           &meaning.Claim{Quantifier: meaning.Every, Target: items, That: []meaning.Filter{meaning.Showing(meaning.Contains, "A")}},
		`the "Age" column should be sorted in ascending order`:       &meaning.Claim{Target: &meaning.Query{Column: "Age"}, List: &meaning.List{Test: meaning.ListAscending}},
		`the URL should contain "/cart"`:                             &meaning.URL{Expectation: has("/cart")},
		`the page title should contain "Cart"`:                       &meaning.Title{Expectation: has("Cart")},
		`the alert should contain "Sure"`:                            &meaning.DialogText{Match: meaning.Contains, Value: "Sure"},
		`the file "a.csv" should be downloaded`:                      &meaning.Download{Name: "a.csv"},
		`a CSV file should be downloaded`:                            &meaning.Download{Extension: "csv"},
		`the POST request to "/api/cart" should not return 500`:      &meaning.Response{Method: "POST", URL: "/api/cart", Status: "500", Polarity: not},
		`there should be no console errors`:                          &meaning.NoConsoleErrors{},
	} {
		said, _ := Step(a)
		if said.Text != want {
			t.Errorf("%s is said as: %s\nwant: %s", a, said.Text, want)
		}
		readings, err := english.Read(said)
		if !slices.ContainsFunc(readings, func(f meaning.Fragment) bool {
			check, isCheck := f[0].(meaning.Check)
			if isCheck {
				return check.Negated() == a.(meaning.Check).Negated()
			}
			return meaning.NameOf(f[0]) == meaning.NameOf(a) || meaning.NameOf(a) == "type"
		}) {
			t.Errorf("%s is read as %v, %v", said.Text, readings, err)
		}
	}
}

func TestATypedTextIsSaidWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[ab"'“’\n|]{1,3}( [ab"'”]{1,3})?`).Draw(t, "text")
		said, _ := Step(&meaning.Fill{Target: &meaning.Query{Role: "textbox", Name: "Note"}, Value: meaning.Value(text)})
		readings, err := english.Read(said)
		if err != nil || readings[0][0].(*meaning.Fill).Value != meaning.Value(text) {
			t.Fatalf("%q is read as %v, %v", said.Text, readings, err)
		}
	})
}
