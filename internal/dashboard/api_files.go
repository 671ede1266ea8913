package dashboard

import (
	"errors"
	"fmt"
	"net/http"
	"path/filepath"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/workdir"
)

func (s *Server) listTests(w http.ResponseWriter, _ *http.Request) error {
	tests := []object{}
	for _, t := range s.project.Tests() {
		tests = append(tests, object{"featurePath": t.ID, "name": t.Name, "scenarios": t.Scenarios, "valid": !t.Broken})
	}
	return send(w, http.StatusOK, object{"tests": tests})
}

func (s *Server) listPlans(w http.ResponseWriter, _ *http.Request) error {
	plans := []object{}
	for _, p := range s.project.Plans() {
		plans = append(plans, object{"planPath": p.ID, "name": p.Name, "description": p.Description, "valid": !p.Broken})
	}
	return send(w, http.StatusOK, object{"plans": plans})
}

func (s *Server) createTest(w http.ResponseWriter, r *http.Request) error {
	var test author.NewTest
	if err := receive(w, r, &test); err != nil {
		return err
	}
	if test.Mode != author.FromGherkin { // it may spend money
		release, err := s.jobs.Reserve()
		if err != nil {
			return err
		}
		defer release()
	}
	created, err := test.Create(r.Context(), s.project.Features, s.options.Run)
	if gaveUp, ok := errors.AsType[*agent.Error](err); ok {
		return fmt.Errorf("%w\n  Nothing was saved. Model: %s", gaveUp, layout.Calls(created.Usage))
	} else if err != nil {
		return err
	}
	id := filepath.Base(created.Path)
	w.Header().Set("Location", address("tests", id))
	return send(w, http.StatusCreated, object{"featurePath": id, "gherkin": created.Gherkin, "mode": created.Mode, "usage": wire.UsageOf(created.Usage)})
}

func (s *Server) createPlan(w http.ResponseWriter, r *http.Request) error {
	var plan author.NewPlan
	if err := receive(w, r, &plan); err != nil {
		return err
	}
	for i, name := range plan.Tests {
		var err error
		if plan.Tests[i], err = s.project.FindTests(name); err != nil {
			return err
		}
	}
	path, err := plan.Create(inventory.PlansFolder)
	if err != nil {
		return err
	}
	w.Header().Set("Location", address("plans", filepath.ToSlash(path)))
	return send(w, http.StatusCreated, object{"planPath": filepath.ToSlash(path)})
}

func (s *Server) decide(decision func(workdir.Dir, string) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var request struct{ Proposal string }
		if err := receive(w, r, &request); err != nil {
			return err
		}
		path, err := s.project.FindArtifact(request.Proposal)
		if err != nil {
			return err
		}
		if err := decision(s.options.Run.Dir, path); err != nil {
			return err
		}
		return send(w, http.StatusOK, object{"standing": author.StandingOf(s.options.Run.Dir, path)})
	}
}
