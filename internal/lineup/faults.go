package lineup

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// FaultsOf takes a refusal apart into its faults, each with its place where it has one.
func FaultsOf(err error) (faults []suite.Error) {
	if input, ok := errors.AsType[*settings.InputError](err); ok {
		err = input.Err
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			faults = append(faults, slices.DeleteFunc(FaultsOf(inner), func(e suite.Error) bool { return slices.Contains(faults, e) })...)
		}
	} else if err != nil {
		faults = append(faults, faultOf(err))
	}
	return faults
}

func faultOf(err error) suite.Error {
	cause, remedy, _ := strings.Cut(err.Error(), "\n")
	if e, ok := errors.AsType[*stepError](err); ok {
		cause, _, _ = strings.Cut(e.err.Error(), "\n")
		return suite.Error{File: e.file, Line: e.line, Cause: cause, Remedy: strings.TrimSpace(remedy)}
	}
	if e, ok := errors.AsType[*suite.Error](err); ok {
		return *e
	}
	if e, ok := errors.AsType[*config.Error](err); ok {
		return suite.Error{File: e.Path, Line: e.Line, Cause: e.Cause, Remedy: e.Remedy}
	}
	if e, ok := errors.AsType[*lock.Error](err); ok {
		return suite.Error{File: e.Path, Line: e.Line, Cause: e.Cause, Remedy: e.Remedy}
	}
	return suite.Error{Cause: cause, Remedy: strings.TrimSpace(remedy)}
}

// SurveyPlan returns what a run would refuse of a plan whose text is not saved yet, in the plan and in its features.
func SurveyPlan(s settings.Settings, path, text string) []suite.Error {
	plan, err := config.ParsePlan(path, text)
	if err != nil {
		return FaultsOf(err)
	}
	s.Plan, s.PlanPath, s.Procedure = plan, path, nil
	s.File.BaseURL = cmp.Or(s.File.BaseURL, standInBaseURL)
	var faults []suite.Error
	// Item by item, so that a fault in another file can be told at the line which brings that file in.
	for _, item := range plan.Tests {
		s.Plan.Tests = []config.PlanItem{item}
		l := &Lineup{Settings: s, checking: true}
		err := l.fill()
		for _, fault := range FaultsOf(errors.Join(err, l.Mistakes)) {
			faults = append(faults, fault.ToldAt(path, item.Line))
		}
	}
	return faults
}

// SurveySettings returns what a run would refuse of a rote.yaml whose text is not saved yet.
func SurveySettings(s settings.Settings, text string) []suite.Error {
	var err error
	if s.File, err = config.Parse(settings.File, text); err != nil {
		return FaultsOf(err)
	}
	s.File.BaseURL = cmp.Or(s.File.BaseURL, standInBaseURL)
	l, err := ForTrying(s)
	if err == nil {
		err = l.Mistakes
	}
	return FaultsOf(err)
}
