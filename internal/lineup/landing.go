package lineup

import "github.com/rote-dev/rote/internal/meaning"

// markLandings finds the logins after which their person uses a page without opening one.
func (j Job) markLandings(likely func(Job, int) meaning.Fragment) {
	pending := map[string]*meaning.LogIn{}
	for i, unit := range j.Units {
		if pending[unit.Person] == nil && unit.Do == nil {
			continue
		}
		fragment := likely(j, i)
		if fragment == nil {
			delete(pending, unit.Person) // a model finds its own way
		}
		for _, a := range fragment.Flat() {
			switch a := a.(type) {
			case *meaning.LogIn:
				pending[unit.Person] = a
			case *meaning.GoTo, *meaning.FollowEmailLink:
				delete(pending, unit.Person)
			default:
				if login := pending[unit.Person]; login != nil && meaning.UsesPage(a) {
					login.Lands = true
				}
			}
		}
	}
}
