// Package messages writes a run as Cucumber Messages, the stream of JSON lines that Cucumber's formatters read.
package messages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"time"

	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// protocolVersion is that of the module in go.mod.
const protocolVersion = "34.2.0"

// stream collects envelopes in the protocol's order.
type stream struct {
	run       event.Run
	runID     string
	newID     func() string
	hooks     map[hook]string
	envelopes []cucumber.Envelope
}

func (s *stream) add(envelope cucumber.Envelope) { s.envelopes = append(s.envelopes, envelope) }

// Marshal returns the report of a run, with its screenshots embedded.
func Marshal(run event.Run) ([]byte, error) {
	finished := ending(run)
	if finished.Message != "" {
		// The HTML formatter does not show how a run ended.
		run.Warnings = append([]string{finished.Message}, run.Warnings...)
	}
	run.Scenarios = failure.WithFaults(run)
	// Tools that join the reports of several runs need ids that no other has.
	s := &stream{run: run, newID: cucumber.UUID{}.NewId, hooks: map[hook]string{}}
	s.runID = s.newID()
	s.add(cucumber.Envelope{Meta: &cucumber.Meta{
		ProtocolVersion: protocolVersion,
		Implementation:  &cucumber.Product{Name: "rote"},
		Runtime:         &cucumber.Product{Name: "go", Version: strings.TrimPrefix(runtime.Version(), "go")},
		Os:              &cucumber.Product{Name: runtime.GOOS},
		Cpu:             &cucumber.Product{Name: runtime.GOARCH},
	}})
	var cases []testCase
	for _, scenarios := range layout.ByFile(run.Scenarios) {
		for i, pickle := range s.addFeature(scenarios) {
			cases = append(cases, testCase{result: scenarios[i], pickle: pickle})
		}
	}
	for i := range cases {
		s.plan(&cases[i])
	}
	s.add(cucumber.Envelope{TestRunStarted: &cucumber.TestRunStarted{Id: s.runID, Timestamp: timestamp(run.Started)}})
	for _, c := range cases {
		s.add(cucumber.Envelope{TestCase: c.planned})
	}
	for _, c := range cases {
		s.addAttempts(c)
	}
	finished.TestRunStartedId = s.runID
	s.add(cucumber.Envelope{TestRunFinished: finished})
	return s.encode()
}

// ending agrees with the exit code, which a run can also lose with no failed scenario.
func ending(run event.Run) *cucumber.TestRunFinished {
	finished := &cucumber.TestRunFinished{Success: run.Status().Green(), Timestamp: timestamp(run.Started.Add(run.Duration))}
	switch {
	case finished.Success:
	case run.Interrupted:
		finished.Message = event.InterruptedCause
	case run.Count(event.Failed)+run.Count(event.Blocked)+len(run.Faults) > 0:
	case run.Status() == event.Blocked:
		finished.Message = "No scenario ran."
	default:
		finished.Message = fmt.Sprintf("The run failed because of --fail-on-heal or --fail-on-flaky: %d healed, %d flaky.", run.Count(event.Healed), run.Count(event.Flaky))
	}
	return finished
}

func (s *stream) encode() ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	for _, envelope := range s.envelopes {
		if err := encoder.Encode(envelope); err != nil {
			return nil, err
		}
	}
	return b.Bytes(), nil
}

func timestamp(t time.Time) *cucumber.Timestamp { return new(cucumber.GoTimeToTimestamp(t)) }
