package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// QAAgentFile is where playwright-qa-agent has its settings.
const QAAgentFile = ".qa-agent.json"

// QAAgent is the settings of playwright-qa-agent.
type QAAgent struct {
	Model       string   `json:"model"`
	ReviewModel string   `json:"reviewModel"`
	Files       []string `json:"files"`
}

// ReadQAAgent takes a missing file for an empty one. Its error is a *settings.InputError.
func ReadQAAgent(dir workdir.Dir) (s QAAgent, err error) {
	data, err := dir.ReadFile(QAAgentFile)
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(bytes.TrimSpace(data)) == 0 {
		return s, nil
	} else if err != nil {
		return s, &settings.InputError{Err: err}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&s); err == nil {
		return s, nil
	}
	place, cause := QAAgentFile, strings.TrimPrefix(err.Error(), "json: ")
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place += fmt.Sprint(":", 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		cause = fmt.Sprintf("%q cannot be of type %s", wrong.Field, wrong.Value)
	}
	return s, &settings.InputError{Err: fmt.Errorf("%s: %s\n  Write it as in {\"model\": \"NAME\", \"reviewModel\": \"NAME\", \"files\": [\"a.js\"]}", place, cause)}
}

// ModelFor puts its choice, for reviews or for other work, behind the flag and ROTE_MODEL and before rote.yaml.
func (q QAAgent) ModelFor(reviews bool) settings.Import {
	name := q.Model
	if reviews {
		name = q.ReviewModel
	}
	if name = strings.TrimSpace(name); name != "" && !strings.Contains(name, "/") {
		name = "anthropic/" + name
	}
	return func(given *settings.Options) { given.Model.Choose(name, "") }
}
