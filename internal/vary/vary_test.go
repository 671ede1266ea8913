package vary

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

func TestFlagsAreReadAsTheyAreWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	request := func() Request {
		parts := []string{"/", "/for", "/until", "/*", "/a%20b", "/é", "/#1", "/'$x'"}
		return Request{[]string{"GET", "POST"}[random.IntN(2)], parts[random.IntN(len(parts))] + parts[random.IntN(len(parts))], random.IntN(3)}
	}
	for range 500 {
		d := Delay{Request: request(), Held: random.IntN(2) == 0, For: time.Duration(1+random.IntN(20000)) * time.Millisecond}
		if random.IntN(2) == 0 {
			d.For, d.Until = 0, new(request())
		}
		if read, err := ParseDelay(d.String(), d.Held); err != nil || !reflect.DeepEqual(read, d) {
			t.Fatalf("%s is read as %s: %v", d, read, err)
		}
		m := Moment{time.Unix(random.Int64N(1<<32), 0).In(time.FixedZone("", 1800*(random.IntN(48)-24))), random.IntN(3)}
		if read, err := ParseMoment(m.String()); err != nil || read.String() != m.String() {
			t.Fatalf("%s is read as %s: %v", m, read, err)
		}
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for _, text := range []string{"", "GET /a", "/a for 1s", "GET a for 1s", "GET /a?q=1 for 1s", "GET /a for 300", "GET /a for -1s", "GET /a for 21s", "GET /a #0 for 1s", "GET /a until /b"} {
		if d, err := ParseDelay(text, false); err == nil {
			t.Errorf("%q is read as %s", text, d)
		}
	}
	for _, text := range []string{"", "2030-01-31", "2030-01-31T09:00:00", "2030-02-30T09:00:00Z", "2030-01-31T09:00:00Z at line 0"} {
		if m, err := ParseMoment(text); err == nil {
			t.Errorf("%q is read as %s", text, m)
		}
	}
}

func TestEachBrowserContextCountsItsOwnRequests(t *testing.T) {
	second := Request{"GET", "/find", 2}
	trial := &Trial{Variation: Variation{Delays: []Delay{{Request: second, Until: &Request{Method: "POST", Path: "/never"}}}}}
	for i, context := range []int{1, 2, 1, 1, 2} {
		index, delay := trial.Send(Exchange{Context: context, Method: "GET", URL: "http://app/find?q=tea"})
		if want := i == 2 || i == 4; (delay != nil) != want {
			t.Errorf("request %d is delayed: %t", i, !want)
		}
		if context == 1 {
			trial.Answer(index, time.Now())
		}
	}
	if !trial.HasAnswered(1, second) || trial.HasAnswered(2, second) || len(trial.Unmet()) != 1 {
		t.Errorf("got %+v, and %v unmet", trial.Exchanges(), trial.Unmet())
	}
}
