package rote_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/rote-dev/rote"
)

func ExampleRun() {
	result, err := rote.Run(context.Background(), rote.Options{
		Paths:   []string{"features/checkout.feature"},
		BaseURL: "http://localhost:3000",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Replayed, "replayed,", result.Compiled, "compiled")
	for _, scenario := range result.Scenarios {
		fmt.Print(scenario.Explanation)
	}
}

func ExampleEvents() {
	app := httptest.NewServer(http.HandlerFunc(shop))
	defer app.Close()

	options := rote.Options{Paths: []string{"testdata/cart.feature"}, BaseURL: app.URL, Store: memory{}, NoHistory: true}
	for event, err := range rote.Events(context.Background(), options) {
		switch e := event.(type) {
		case rote.StepFinished:
			fmt.Println(e.Step.Status, e.Step.Keyword, e.Step.Text)
		case rote.RunFinished:
			fmt.Println(e.Result.Status, err)
		}
	}
	// Output:
	// passed Given I open "/"
	// passed When I click "Add tea"
	// passed Then I see "1 item"
	// passed <nil>
}

// A test can script the model, and keep what it compiles in memory.
func ExampleModel() {
	app := httptest.NewServer(http.HandlerFunc(shop))
	defer app.Close()

	options := rote.Options{Paths: []string{"testdata/goal.feature"}, BaseURL: app.URL, Store: memory{}, NoHistory: true}
	options.Model = func(context.Context, rote.Request) (rote.Reply, error) {
		moves := json.RawMessage(`{"moves": [{"do": "click", "name": "Add tea"}], "done": true}`)
		return rote.Reply{Calls: []rote.Call{{Name: "act", Arguments: moves}}}, nil
	}
	for range 2 {
		result, err := rote.Run(context.Background(), options)
		if err != nil {
			fmt.Println(err)
		}
		fmt.Printf("%s: %d replayed, %d from the model\n", result.Status, result.Replayed, result.Usage.ModelCalls)
	}
	// Output:
	// passed: 0 replayed, 1 from the model
	// passed: 3 replayed, 0 from the model
}

// memory is a rote.Store for one run at a time.
type memory map[string][]byte

func (m memory) Load(feature string) ([]byte, error) { return m[feature], nil }

func (m memory) Save(feature string, data []byte) error {
	m[feature] = data
	return nil
}

func shop(w http.ResponseWriter, _ *http.Request) {
	_, _ = fmt.Fprint(w, `<!doctype html><button onclick="cart.textContent = '1 item'">Add tea</button><p id="cart">Empty</p>`)
}
