package contract

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
)

const aimockScript = "../../../node_modules/@copilotkit/aimock/dist/cli.js"

// TestAimock guards against a misreading of an API that an adapter and its dialect share:
// aimock's streams are someone else's reading. Its fixtures stop with "stop", because for a
// call it would otherwise send Gemini a reason that the real API does not have.
func TestAimock(t *testing.T) {
	origin := startAimock(t)
	eachTarget(t, func(t *testing.T, g target) {
		client := g.at(t, origin)
		t.Run("a task of two turns", func(t *testing.T) { addsATea(t, client) })
		t.Run("text", func(t *testing.T) {
			var pieces []string
			reply, err := client.Complete(t.Context(), asking("Chat."), func(text string) { pieces = append(pieces, text) })
			if want := "The kettle is on."; err != nil || reply.Message.Text != want || strings.Join(pieces, "") != want || len(pieces) < 2 {
				t.Errorf("said %q in the pieces %q, error %v", reply.Message.Text, pieces, err)
			}
			// In Ollama's format, aimock counts no tokens.
			if want := (model.Usage{Input: 12, Output: 5}); reply.Usage != want && g.name != "ollama" {
				t.Errorf("used %+v, want %+v", reply.Usage, want)
			}
		})
		t.Run("rate limit", func(t *testing.T) {
			if failure, _ := wantFailure(t, client, asking("Be busy."), model.Unavailable); failure.RetryAfter != 7*time.Second {
				t.Errorf("got %#v", failure)
			}
		})
		t.Run("cut", func(t *testing.T) { wantFailure(t, client, asking("Break off."), model.Cut) })
		t.Run("length", func(t *testing.T) {
			switch g.dialect.(type) {
			case ollama:
				t.Skip("aimock cannot say this in Ollama's format")
			case responses: // aimock says that the reply is incomplete, but not why
				wantFailure(t, client, asking("Run out."), model.Malformed)
			default:
				wantFailure(t, client, asking("Run out."), model.TooLong)
			}
		})
	})
}

func addsATea(t *testing.T, client model.Client) {
	var ran []string
	tool := func(n int, output agent.Output) agent.Tool {
		return agent.Tool{Tool: addTea.Tools[n], Run: func(_ context.Context, arguments json.RawMessage) (agent.Output, error) {
			ran = append(ran, addTea.Tools[n].Name+" "+string(arguments))
			return output, nil
		}}
	}
	usage, err := (&agent.Agent{Client: client}).Run(t.Context(), agent.Task{
		System: addTea.System, Prompt: "Add a tea.",
		Tools: []agent.Tool{tool(0, agent.Output{Text: "Clicked."}), tool(1, agent.Output{Done: true})},
	})
	if err != nil || usage.ModelCalls != 2 {
		t.Errorf("%d calls, error %v", usage.ModelCalls, err)
	}
	wantLines(t, ran, []string{`click {"ref":"e7"}`, `look {"at":"cart"}`})
}

func startAimock(t *testing.T) (origin string) {
	if _, err := os.Stat(aimockScript); errors.Is(err, os.ErrNotExist) {
		t.Skip("aimock is not installed; make test installs it")
	}
	command := exec.CommandContext(t.Context(), "node", aimockScript, "--host=127.0.0.1", "--port=0", "--chunk-size=4", "--fixtures=testdata/aimock.json")
	command.Env, command.Stderr = []string{"PATH=" + os.Getenv("PATH")}, t.Output()
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has killed it
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if _, origin, ok := strings.Cut(lines.Text(), "listening on "); ok {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return origin
		}
	}
	t.Fatal("aimock ended before it listened")
	return ""
}
