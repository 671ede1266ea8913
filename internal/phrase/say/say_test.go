package say

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/phrase"
)

func TestWhatIsSaidCanBeRead(t *testing.T) {
	card := &action.Target{Role: action.RoleItem, Has: "Earl Grey"}
	field, table := &action.Target{Role: "textbox", Placeholder: "Name"}, &action.Target{Role: "table"}
	items, not := &action.Target{Role: action.RoleItem, Within: &action.Target{Role: "list", Name: "Teas"}}, action.Polarity{Not: true}
	has := func(text action.Value) action.Expectation {
		return action.Expectation{Match: action.Contains, Value: text}
	}
	for want, a := range map[string]action.Action{
		`I click the "Add" button in the item for "Earl Grey"`:       &action.Click{Target: &action.Target{Role: "button", Name: "Add", Within: card}},
		`I double-click "Buy milk"`:                                  &action.Click{Target: &action.Target{Text: "Buy milk"}, Double: true},
		`I click the destroy button in the 2nd item`:                 &action.Click{Target: &action.Target{CSS: "button.destroy", Within: &action.Target{Role: action.RoleItem, Nth: 2}}},
		`I hover over the user dropdown link`:                        &action.Hover{Target: &action.Target{Role: "link", Attribute: "id=userDropdown"}},
		`I fill in the "Name" field with 'a "b"'`:                    &action.Fill{Target: field, Value: `a "b"`},
		`I fill in the "Name" field with:`:                           &action.Fill{Target: field, Value: "a\nb"},
		`I type "${random.email}" into the "Name" field`:             &action.Type{Target: field, Value: "${random.email}"},
		`I select "S" and "M" from the "Size" dropdown`:              &action.Select{Target: &action.Target{Role: "combobox", Name: "Size"}, Options: []action.Value{"S", "M"}},
		`I untick the checkbox next to "Tea"`:                        &action.SetChecked{Target: &action.Target{Role: "checkbox", Near: &action.Target{Text: "Tea"}}},
		`I press the Ctrl+a key in the "Name" field`:                 &action.Press{Target: field, Key: "ControlOrMeta+a"},
		`I press the Escape key`:                                     &action.Press{Key: "Escape"},
		`I drag "Tea" to the item for "Earl Grey"`:                   &action.Drag{Target: &action.Target{Text: "Tea"}, To: card},
		`I upload "a.png" to the "Photo" field`:                      &action.Upload{Target: &action.Target{Role: "file", Name: "Photo"}, Files: []action.Value{"a.png"}},
		`I scroll to the bottom`:                                     &action.Scroll{Direction: "bottom"},
		`I open "/cart"`:                                             &action.GoTo{URL: "/cart"},
		`I go back`:                                                  &action.Back{},
		`I reload the page`:                                          &action.Reload{},
		`I dismiss the confirmation dialog`:                          &action.AnswerDialog{},
		`I answer the prompt with "Ada"`:                             &action.AnswerDialog{Accept: true, Text: "Ada"},
		`I switch to the previous tab`:                               &action.SwitchTab{To: "previous"},
		`I close the tab`:                                            &action.CloseTab{},
		`I wait 3 seconds`:                                           &action.Wait{Seconds: 3},
		`I should not see "Tea"`:                                     &action.Text{Expectation: has("Tea"), Polarity: not},
		`the todo count should contain "2 items"`:                    &action.Text{Target: &action.Target{Attribute: "id=todo-count"}, Expectation: has("2 items")},
		`the "Price" column in the item for "Earl Grey" should be 4`: &action.Number{Target: &action.Target{Column: "Price", Within: card}, Comparison: action.Comparison{Is: action.Exactly, Number: "4"}},
		`the value of the "Name" field should be "Ada"`:              &action.FieldValue{Target: field, Expectation: action.Expectation{Match: action.Is, Value: "Ada"}},
		`the "Name" field should not be enabled`:                     &action.State{Target: field, Is: "enabled", Polarity: not},
		`the table should have at least 2 rows`:                      &action.Count{Target: &action.Target{Role: action.RoleItem, Within: table}, Comparison: action.Comparison{Is: action.AtLeast, Number: "2"}},
		`the "Teas" list should contain "A" and "B" in this order`:   &action.List{Target: items, Test: action.ListEquals, Values: []action.Value{"A", "B"}},
		`the "Teas" list should only contain "A"`:                    &action.List{Target: items, Test: action.ListOnly, Values: []action.Value{"A"}},
		`every item in the "Teas" list should contain "A"`:           &action.List{Target: items, Test: action.ListAll, Values: []action.Value{"A"}},
		`the "Age" column should be sorted in ascending order`:       &action.List{Target: &action.Target{Column: "Age"}, Test: action.ListAscending},
		`the URL should contain "/cart"`:                             &action.URL{Expectation: has("/cart")},
		`the page title should contain "Cart"`:                       &action.Title{Expectation: has("Cart")},
		`the alert should contain "Sure"`:                            &action.DialogText{Match: action.Contains, Value: "Sure"},
		`the file "a.csv" should be downloaded`:                      &action.Download{Name: "a.csv"},
		`a CSV file should be downloaded`:                            &action.Download{Extension: "csv"},
		`the POST request to "/api/cart" should not return 500`:      &action.Response{Method: "POST", URL: "/api/cart", Status: "500", Polarity: not},
		`there should be no console errors`:                          &action.NoConsoleErrors{},
	} {
		said, _ := Step(a)
		if said.Text != want {
			t.Errorf("%s is said as: %s\nwant: %s", a, said.Text, want)
		}
		readings, err := phrase.Read(said)
		if !slices.ContainsFunc(readings, func(f action.Fragment) bool {
			check, isCheck := f[0].(action.Check)
			if isCheck {
				return check.Negated() == a.(action.Check).Negated()
			}
			return action.NameOf(f[0]) == action.NameOf(a) || action.NameOf(a) == "type"
		}) {
			t.Errorf("%s is read as %v, %v", said.Text, readings, err)
		}
	}
}

func TestATypedTextIsSaidWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[ab"'“’\n|]{1,3}( [ab"'”]{1,3})?`).Draw(t, "text")
		said, _ := Step(&action.Fill{Target: &action.Target{Role: "textbox", Name: "Note"}, Value: action.Value(text)})
		readings, err := phrase.Read(said)
		if err != nil || readings[0][0].(*action.Fill).Value != action.Value(text) {
			t.Fatalf("%q is read as %v, %v", said.Text, readings, err)
		}
	})
}
