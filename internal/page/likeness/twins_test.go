package likeness

import "testing"

func TestTwinsDifferByOneWord(t *testing.T) {
	for names, want := range map[[2]string]bool{
		{"Shipping email", "Billing email"}: true, {"Active orders", "Archived orders"}: true, {"Maria Rossi", "Mario Rossi"}: true,
		{"Total", "Subtotal"}: true, {"total", "Net total"}: true, {"Subscribed", "Unsubscribed"}: true,
		{"Total", "total:"}: false, {"sum", "Total"}: false, {"Totl", "Total"}: false, {"Trolley", "Your bag"}: false, {"Save", "Save changes"}: false,
	} {
		if AreTwins(names[0], names[1]) != want || AreTwins(names[1], names[0]) != want {
			t.Errorf("%q: want %v", names, want)
		}
	}
}
