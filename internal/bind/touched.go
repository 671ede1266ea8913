package bind

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// rolesOf holds the roles that a stored query of each kind may have.
var rolesOf = map[meaning.Noun][]string{
	meaning.Field:    {"textbox", "searchbox", "spinbutton", "combobox", meaning.RoleField, meaning.RoleEditor},
	meaning.Box:      {"textbox", "searchbox", "spinbutton", "combobox", "checkbox"},
	meaning.Editor:   {"textbox", meaning.RoleEditor},
	meaning.Dropdown: {"combobox", "listbox", "radiogroup"},
	meaning.Checkbox: {"checkbox", "switch"},
	meaning.Radio:    {"radio"},
	meaning.Button:   {"button", meaning.RoleControl},
	meaning.Row:      {"row", meaning.RoleItem},
	meaning.Item:     {"row", "listitem", meaning.RoleItem},
	meaning.Section:  {"region", "group", meaning.RoleSection},
}

// Used returns the thing that an action leaves for a later "it", or nil.
func Used(a meaning.Action) *meaning.Query {
	claim, isClaim := a.(*meaning.Claim)
	targets := meaning.Targets(a)
	if isClaim && claim.Target == nil && !claim.IsAbsence() && !claim.Not && len(claim.That) == 1 {
		targets = []*meaning.Query{{Called: claim.That[0].Value}} // after `I see "Save"`, it is that
	}
	if len(targets) == 0 || isClaim && claim.Quantifier != meaning.The && claim.Quantifier != meaning.Some {
		return nil
	}
	return targets[0]
}

// Latest returns the thing of a kind that was touched last, or nil. With no noun, that is any thing.
// "That row" may be the one that held the thing.
func Latest(touched []*meaning.Query, noun meaning.Noun) *meaning.Query {
	for _, q := range slices.Backward(touched) {
		for ; q != nil; q = q.Within {
			if noun == "" || q.Noun == noun || q.Role == string(noun) || slices.Contains(rolesOf[noun], q.Role) {
				latest := meaning.Clone(q)
				latest.Touched = true
				return latest
			}
		}
	}
	return nil
}

func (b Binder) touched(q *meaning.Query) (*meaning.Query, error) {
	if latest := Latest(b.Scene.Touched, q.Noun); latest != nil {
		return latest, nil
	}
	if len(q.Else) > 0 || q.Noun != "" {
		return nil, &Miss{Reason: inapt, Query: q, Cause: "No earlier step has used a " + string(q.Noun) + " for this to refer to.", Remedy: "naming the element"}
	}
	return nil, &Miss{Reason: Unbound, Query: q, Cause: `No earlier step has used anything for "it" to refer to.`, Remedy: "naming the element"}
}
