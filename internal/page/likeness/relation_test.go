package likeness

import "testing"

func TestRelate(t *testing.T) {
	for want, pairs := range map[relation][][2]string{
		same: {
			{"Log in", "Sign in"}, {"Lastname", "Surname"}, {"Empty bin", "Empty the bin"}, {"Favourites", "Favorites"},
			{"Inbox (3)", "Inbox (12)"}, {"Add order", "New order"}, {"Cancel", "No, cancel"}, {"Delete", "Yes, delete"},
			{"Basket", "Back to basket"}, {"2 nights", "Two nights"}, {"Confirm password", "Re-enter your password"},
			{"Proceed to checkout", "Go to checkout"}, {"Copy", "Copy (Ctrl+Shift+C)"}, {"Guest", "Guest(s)"},
		},
		dressed:   {{"Apply", "Apply changes"}, {"Country", "Choose a country"}, {"Name", "Full name"}, {"Close", "Close dialog"}},
		extended:  {{"Date", "Date format"}, {"Name", "Company name"}, {"Delete", "Delete list"}, {"Show table", "Show"}},
		reworded:  {{"Cancel", "Cancel order"}, {"Continue", "Continue shopping"}, {"Add item", "Add address"}, {"Include lunch", "Include parking"}},
		unrelated: {{"Charts", "Calendar"}, {"New York", "NYC"}, {"Save", ""}},
		contrary: {
			{"Approve", "Reject"}, {"Save", "Save draft"}, {"Subscribe", "Unsubscribe"}, {"Work phone", "Home phone"},
			{"4 stars", "5 stars"}, {"Cancel", "Yes, cancel"}, {"Log out", "Don't log out"}, {"Save", "Save & close"},
			{"Password", "New password"}, {"Last name", "Middle name"}, {"Add order", "New orders"}, {"Oslo to Lund", "Lund to Oslo"},
		},
	} {
		for _, pair := range pairs {
			if got := relate(pair[0], pair[1], givens{}); got != want {
				t.Errorf("%q to %q: relation %d, want %d", pair[0], pair[1], got, want)
			}
		}
	}
}

func TestNoWayOfSayingHasTwoMeanings(t *testing.T) {
	for way, meaning := range meaningOf {
		if !isKnown(meaning) {
			t.Errorf("%q stands for %q, which another line has taken", way, meaning)
		}
		if synonymOf[way] != "" {
			t.Errorf("%q is both a meaning and a synonym", way)
		}
	}
}

func TestEveryPhraseCanBeRead(t *testing.T) {
	for _, usual := range []map[string]string{meaningOf, synonymOf} {
		for way, want := range usual {
			if got := terms(way); len(got) != 1 || got[0] != want {
				t.Errorf("%q is read as %q, want %q", way, got, want)
			}
		}
	}
}
