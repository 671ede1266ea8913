package replay

import (
	"net/url"
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// playerWith has an environment, and no page.
func playerWith(env map[string]string) *Player {
	return NewPlayer(nil, Options{Secrets: new(secret.Set), Env: func(name string) (string, bool) {
		value, set := env[name]
		return value, set
	}})
}

func TestWhereAValueComesFrom(t *testing.T) {
	p := playerWith(map[string]string{"TOWN": "from the environment", "SHOP": "from the environment"})
	p.Variables = map[string]string{"TOWN": "from the settings", "SHOP": "from the settings", "TEA": "from the settings"}
	p.Remember("TOWN", "remembered")
	p.Begin(Inputs{Slots: []meaning.Value{"a slot with tea ${TEA}"}})
	for value, want := range map[meaning.Value]string{
		"${TOWN}": "remembered", "${SHOP}": "from the environment", "${TEA}": "from the settings", "${1}": "a slot with tea from the settings",
	} {
		if got, err := p.Expand(value); got != want || err != nil {
			t.Errorf("%s is %q, %v; want %q", value, got, err, want)
		}
	}
	_, err := p.Expand("${MISSING}")
	wantStop(t, err, Unclear, "${MISSING} has no value.")
}

func TestAScenarioHasOneRandomValueOfEachKind(t *testing.T) {
	p, other := playerWith(nil), playerWith(nil)
	for _, kind := range Generated() {
		value := meaning.Value("${" + meaning.RandomPrefix + kind + "}")
		first, err := p.Expand(value)
		if again, _ := p.Expand(value); err != nil || first == "" || again != first {
			t.Errorf("%s was %q and then %q: %v", value, first, again, err)
		}
	}
	if its, _ := other.Expand("${random.uuid}"); slices.Contains(p.Data(), its) {
		t.Error("two scenarios share ", its)
	}
}

func TestAnEmptyValueNamesNothing(t *testing.T) {
	_, err := playerWith(map[string]string{"BUTTON": " "}).Prepare(t.Context(), &meaning.Click{Target: &meaning.Query{Role: "button", Name: "${BUTTON}"}})
	wantStop(t, err, Unclear, "is empty")
}

func TestAnAddressIsReadAsALinkOnTheBaseURL(t *testing.T) {
	p := playerWith(nil)
	_, err := p.Resolve("/cart")
	wantStop(t, err, Unclear, "there is no base URL")

	p.BaseURL, _ = url.Parse("https://shop.example/uk/")
	for address, want := range map[string]string{
		"cart": "https://shop.example/uk/cart", "/cart?n=1": "https://shop.example/cart?n=1", "http://other.example/": "http://other.example/",
	} {
		if got, err := p.Resolve(address); err != nil || got.String() != want {
			t.Errorf("%q is %v, %v; want %s", address, got, err, want)
		}
	}
	for _, address := range []string{"file:///notes.txt", "javascript:void(0)"} {
		_, err := p.Resolve(address)
		wantStop(t, err, Unclear, "not an http or https address")
	}
}

func TestEachRowOfATableGivesItsCells(t *testing.T) {
	p := playerWith(nil)
	fragment := meaning.Fragment{&meaning.EachRow{Header: true, Do: meaning.Fragment{&meaning.Type{Value: "${row.Tea} x ${row.2}"}}}}
	p.Begin(Inputs{Table: [][]meaning.Value{{"Tea", "Count"}, {"Assam", "2"}, {"Sencha", "1"}}})
	var typed []string
	for action, err := range p.Unroll(t.Context(), fragment) {
		must(t, err)
		text, err := p.Expand(action.(*meaning.Type).Value)
		must(t, err)
		typed = append(typed, text)
	}
	if want := []string{"Assam x 2", "Sencha x 1"}; !slices.Equal(typed, want) {
		t.Errorf("got %q, want %q", typed, want)
	}

	p.Begin(Inputs{Table: [][]meaning.Value{{"Tea", "Count"}}})
	wantStop(t, p.Play(t.Context(), fragment), Unclear, "no table row")
}
