package likeness

import "testing"

func TestOnlyANameThatCouldBeMeantIsKin(t *testing.T) {
	for want, pairs := range map[Kinship][][2]string{
		Close:     {{"Sve", "Save"}, {"Refresh lists", "Refresh list"}, {"Log in", "Sign in"}, {"Help", "Get help"}},
		Distant:   {{"Add item", "Add address"}, {"Choose Pro", "Choose Enterprise"}},
		Strangers: {{"Publish", "Unpublish"}, {"Approve claim", "Reject claim"}, {"Order 12", "Order 13"}, {"Ann", "Ana"}, {"thingy", "Delete account"}},
	} {
		for _, pair := range pairs {
			if got := KinshipOf(pair[0], pair[1]); got != want {
				t.Errorf("%q: got %d, want %d", pair, got, want)
			}
		}
	}
}
