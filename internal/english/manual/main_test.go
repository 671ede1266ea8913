package main

import (
	"os"
	"testing"
)

func TestThePageIsUpToDate(t *testing.T) {
	want, err := render()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../../docs/steps.md")
	if err != nil || string(got) != want {
		t.Errorf("docs/steps.md is stale (%v); run: go generate ./internal/english", err)
	}
}
