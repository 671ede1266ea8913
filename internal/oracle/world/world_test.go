package world_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/oracle/world"
)

func TestASeedGivesOneWorld(t *testing.T) {
	if !reflect.DeepEqual(world.New(7, world.Layout{}), world.New(7, world.Layout{})) {
		t.Error("one seed gave two worlds")
	}
	if reflect.DeepEqual(world.New(7, world.Layout{}).Records, world.New(8, world.Layout{}).Records) {
		t.Error("two seeds gave the same records")
	}
}

func TestAChangeAltersOnePartOfACopy(t *testing.T) {
	for seed := range uint64(20) {
		layout := world.Layout{Windowed: seed%4 == 0}
		w := world.New(seed, layout)
		for _, change := range w.Changes() {
			before, after := reflect.ValueOf(*w), reflect.ValueOf(*change.World)
			var altered []string
			for i := range before.NumField() {
				if !reflect.DeepEqual(before.Field(i).Interface(), after.Field(i).Interface()) {
					altered = append(altered, before.Type().Field(i).Name)
				}
			}
			if len(altered) != 1 {
				t.Errorf("seed %d: %q alters %v", seed, change.What, altered)
			}
		}
		if !reflect.DeepEqual(w, world.New(seed, layout)) {
			t.Errorf("seed %d: its changes altered the world itself", seed)
		}
	}
}

func TestEachQuirkIsOnAMinorityOfPages(t *testing.T) {
	const seeds = 300
	pages := map[world.Quirk]int{}
	for seed := range uint64(seeds) {
		for _, quirk := range world.New(seed, world.Layout{Holder: "table", Abreast: true}).Quirks {
			pages[quirk]++
		}
	}
	if len(pages) == 0 {
		t.Error("no page has a quirk")
	}
	for quirk, n := range pages {
		if n*5 > seeds*2 {
			t.Errorf("%d of %d pages have %s", n, seeds, quirk)
		}
	}
}

func TestNoRecordHoldsABait(t *testing.T) {
	for seed := range uint64(200) {
		w := world.New(seed, world.Layout{Windowed: seed%4 == 0})
		for _, row := range w.Records.Rows {
			for _, cell := range row {
				if slices.Contains(w.Baits(world.OfRecord, world.OfText), cell.Text) {
					t.Errorf("seed %d: %q is both a bait and a value", seed, cell.Text)
				}
			}
		}
	}
}
