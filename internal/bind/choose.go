package bind

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Choice is the next action of a step, and the reading that it comes from.
type Choice struct {
	Reading int
	// Now is bound. Then is still to be bound, and finishes the job that Now begins.
	Now  meaning.Action
	Then meaning.Fragment
}

// Next binds the next action of the first reading that the page allows. Only one is bound at a time,
// since an action may bring up the next one's target. Its error is a *Miss, or the page's.
func (b Binder) Next(readings []meaning.Fragment) (Choice, error) {
	if at := slices.IndexFunc(readings, takesItForFile); at >= 0 && b.Scene.ItIsFile {
		return Choice{Reading: at, Now: meaning.Clone(readings[at][0])}, nil
	}
	var first, unsuited *Miss
	for i, reading := range readings {
		choice, err := b.action(meaning.Clone(reading[0]))
		miss, passable := passOver(err)
		switch {
		case err == nil && b.rivalBindsWhole(reading, readings[i+1:]):
		case err == nil:
			choice.Reading, choice.Now = i, plain(choice.Now)
			return choice, nil
		case !passable:
			return Choice{}, err
		case miss.Reason == inapt:
			unsuited = cmp.Or(unsuited, miss)
		default:
			first = cmp.Or(first, miss)
		}
	}
	if at := slices.IndexFunc(readings, searches); at >= 0 && !b.Scene.Blank {
		return Choice{Reading: at, Now: plain(meaning.Clone(readings[at][0]))}, nil
	}
	if first == nil {
		first = &Miss{Reason: Unbound, Cause: "The step does not make sense after the steps before it."}
		if unsuited != nil && unsuited.Cause != "" {
			first.Cause, first.Remedy = unsuited.Cause, unsuited.Remedy
		}
	}
	return Choice{}, first
}

func takesItForFile(reading meaning.Fragment) bool {
	file, ok := reading[0].(*meaning.DownloadHolds)
	return ok && file.Pronoun
}

// searches reports whether a reading starts by looking for its thing, which then stays as it is worded.
func searches(reading meaning.Fragment) bool {
	click, clicks := reading[0].(*meaning.Click)
	scroll, scrolls := reading[0].(*meaning.Scroll)
	return clicks && click.Finds || scrolls && scroll.Direction == "" && scroll.Target != nil && isExact(scroll.Target)
}

// Rest returns what is left of the readings that began as the chosen one did. The step is done when the first is empty.
func Rest(readings []meaning.Fragment, c Choice) []meaning.Fragment {
	var rest []meaning.Fragment
	chosen := readings[c.Reading]
	for _, reading := range readings[c.Reading:] {
		if len(reading) > 0 && reading[0].String() == chosen[0].String() && (len(reading) > 1) == (len(chosen) > 1) {
			rest = append(rest, slices.Concat(c.Then, reading[1:]))
		}
	}
	return rest
}

// rivalBindsWhole tells a form table's two layouts apart before anything is typed.
func (b Binder) rivalBindsWhole(reading meaning.Fragment, rivals []meaning.Fragment) bool {
	bindsWhole := func(f meaning.Fragment) bool {
		return !slices.ContainsFunc(f, func(a meaning.Action) bool {
			_, isFill := a.(*meaning.Fill)
			_, err := b.action(meaning.Clone(a))
			return !isFill || err != nil
		})
	}
	_, fills := reading[0].(*meaning.Fill)
	return fills && len(reading) > 1 && len(rivals) > 0 && !bindsWhole(reading) && slices.ContainsFunc(rivals, bindsWhole)
}

func (b Binder) action(a meaning.Action) (Choice, error) {
	if answer := asAnswer(a); answer != nil && b.Scene.DialogOpen {
		return Choice{Now: answer}, nil
	}
	if !b.Scene.suits(a) || b.Scene.lacksMail(a) {
		return Choice{}, &Miss{Reason: inapt}
	}
	if b.Scene.EmailIsOpen && meaning.UsesPage(a) {
		return Choice{}, &Miss{Reason: Unfit, Cause: "An email has been opened, so the step may be about that or about the page.", Remedy: `adding "in the email". To stay on the page, receive the email and do not open it`}
	}
	switch a := a.(type) {
	case *meaning.Claim:
		return Choice{Now: a}, b.claim(a)
	case *meaning.If:
		return Choice{Now: a}, b.condition(a)
	case *meaning.Picture:
		return Choice{Now: a}, b.picture(a)
	case *meaning.AnswerDialog:
		return b.answer(a)
	case *meaning.Fill:
		return b.fill(a)
	case *meaning.Select:
		return b.selection(a)
	case *meaning.SetExpanded:
		return b.expand(a)
	case *meaning.Upload:
		return b.upload(a)
	}
	for _, target := range meaning.Targets(a) {
		if _, err := b.narrow(target, PurposeOf(a)); err != nil {
			return Choice{}, err
		}
	}
	return Choice{Now: a}, nil
}

// suits is false for a reading that is meant only after something else.
func (s Scene) suits(a meaning.Action) bool {
	switch a := a.(type) {
	case *meaning.GoTo:
		return !a.First || s.Blank
	case *meaning.Response:
		return !a.Tentative || s.Responded
	case *meaning.DownloadHolds:
		// A denial would hold of the link that has failed to download the file.
		isNamedByVariable := len(a.Name.Refs()) > 0 && len(s.Downloaded) > 0
		return !a.Tentative || !a.Pronoun && (a.Not && a.Name != "" || isNamedByVariable || slices.ContainsFunc(s.Downloaded, a.File().Fits))
	case *meaning.DialogText:
		return !a.Tentative || s.DialogSeen
	case *meaning.AnswerDialog:
		return !a.Tentative || s.DialogOpen || a.Accept && s.DialogUnanswered
	}
	return true
}

// narrow puts the bound query in the place of the worded one.
func (b Binder) narrow(target *meaning.Query, purpose meaning.Purpose) (Thing, error) {
	bound, err := b.One(target, purpose)
	if err != nil {
		return Thing{}, err
	}
	*target = *bound.Query
	return bound.Things[0], nil
}

// PurposeOf returns what an action wants of its target.
func PurposeOf(a meaning.Action) meaning.Purpose {
	switch a := a.(type) {
	case *meaning.Claim:
		return a.Purpose()
	case *meaning.Click, *meaning.SetExpanded:
		return meaning.ToClick
	case *meaning.Fill, *meaning.Clear, *meaning.Blur, *meaning.Type, *meaning.EnterCode:
		return meaning.ToFill
	case *meaning.Select:
		if len(a.Options) == 0 {
			return meaning.ToPick
		}
		return meaning.ToChoose
	case *meaning.Deselect:
		return meaning.ToChoose
	case *meaning.SetChecked:
		return meaning.ToToggle
	case *meaning.Upload:
		return meaning.ToUpload
	case *meaning.Accessible:
		return meaning.ToScope
	case *meaning.Remember:
		return meaning.ToRead
	case *meaning.Picture:
		return meaning.ToSearch
	case *meaning.Scroll:
		if a.Direction != "" {
			return meaning.ToScope
		}
	}
	return meaning.ToLook
}

// condition binds the checks of an if. A thing that is not there stays as it is worded, for it may be next time.
func (b Binder) condition(a *meaning.If) error {
	for i, check := range a.Check {
		choice, err := b.action(meaning.Clone(check))
		if _, passable := passOver(err); passable {
			choice.Now, err = check, nil
		}
		if err != nil {
			return err
		}
		a.Check[i] = plain(choice.Now)
	}
	return nil
}

// Unseen returns the branch of an if that is not taken. With no page to go by, each thing stays as it is worded.
func Unseen(f meaning.Fragment) meaning.Fragment {
	var stored meaning.Fragment
	for _, a := range f {
		if pick, ok := a.(*meaning.Select); ok && len(pick.Options) == 0 {
			a = &meaning.Click{Target: pick.Target}
		}
		stored = append(stored, plain(meaning.Clone(a)))
	}
	return stored
}

// plain drops what only a sentence has.
func plain(a meaning.Action) meaning.Action {
	for _, q := range meaning.Queries(a) {
		q.Else, q.Written = nil, ""
	}
	return a
}
