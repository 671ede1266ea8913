package report

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

// The HTML and JSON reports lay a failure out by themselves, so a new field could miss them.
func TestEveryFormatShowsEachTextOfAFailure(t *testing.T) {
	scenario := reporttest.Failed()
	var marks []string
	for field, value := range reflect.ValueOf(scenario.Steps[scenario.Stopped()].Failure).Elem().Fields() {
		mark := "MarkOf" + field.Name
		switch value.Interface().(type) {
		case string:
			value.SetString(mark)
		case []string:
			value.Set(reflect.ValueOf([]string{mark}))
		case []event.Wait:
			value.Set(reflect.ValueOf([]event.Wait{{State: mark}}))
		default:
			continue
		}
		marks = append(marks, mark)
	}
	for name, marshal := range formats {
		if name == "markdown" { // it is for explorations
			continue
		}
		data, err := marshal(event.Run{Scenarios: []event.Scenario{scenario}})
		if err != nil {
			t.Fatal(err)
		}
		for _, mark := range marks {
			// For a person, Try has the rewordings in words.
			if !strings.Contains(string(data), mark) && (mark != "MarkOfRewordings" || name == "json") {
				t.Errorf("the %s report lacks %s", name, mark)
			}
		}
	}
}
