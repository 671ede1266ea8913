package contract

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

func TestAStreamThatEndsAnywhereBeforeItsStopReasonIsCut(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		start, end := g.dialect.frames(twoCalls)
		var cuts []http.HandlerFunc
		for n, next := range append(start, end[0]) {
			whole, torn := g.streams(start[:n]...), g.streams(strings.Join(start[:n], ""), next[:len(next)/2])
			cuts = append(cuts, whole, torn, thenHangsUp(whole), thenHangsUp(torn))
		}
		client := g.at(t, serve(t, cuts...).URL)
		for range cuts {
			wantFailure(t, client, addTea, model.Cut)
		}
	})
}

func TestAStopThatIsNoSuccessRunsNoCallAndIsStillBilled(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		for stop, kind := range g.dialect.stops() {
			t.Run(stop, func(t *testing.T) {
				stopped := twoCalls
				stopped.stop = stop
				failure, usage := wantFailure(t, g.at(t, serve(t, g.answers(stopped)).URL), addTea, kind)
				if usage != g.dialect.usage() || failure.Stopped != (kind == model.TooLong) {
					t.Errorf("got %#v and used %+v, want %+v", failure, usage, g.dialect.usage())
				}
			})
		}
	})
}

func TestAnErrorInMidStreamKeepsItsReason(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		start, _ := g.dialect.frames(twoCalls)
		s := serve(t, g.streams(slices.Concat(start, []string{g.dialect.overloaded()})...))
		if failure, _ := wantFailure(t, g.at(t, s.URL), addTea, model.Unavailable); !strings.HasSuffix(failure.Cause, ": Overloaded") {
			t.Errorf("the cause is %q", failure.Cause)
		}
	})
}

func TestAFailedResponseIsTemporaryOnlyIfItsCodeIs(t *testing.T) {
	g := targetNamed("openai")
	for code, kind := range map[string]model.Kind{
		"rate_limit_exceeded": model.Unavailable, "something_new": model.Unavailable,
		"bio_policy": model.Refused, "misalignment_policy_violation": model.Refused, "image_content_policy_violation": model.Refused,
		"data_residency_mismatch": model.Rejected, "image_too_large": model.Rejected, "invalid_base64_image": model.Rejected,
	} {
		t.Run(code, func(t *testing.T) {
			failed := event(`{"type":"response.failed","response":{"status":"failed","error":{"code":?,"message":"No"}}}`, code)
			wantFailure(t, g.at(t, serve(t, g.streams(failed)).URL), addTea, kind)
		})
	}
}

// serve fails a test on a second call, so this also shows that no SDK retries by itself.
func TestARateLimitSaysHowLongToWait(t *testing.T) {
	const slowDown = `{"error":{"message":"Slow down"}}`
	limits := map[time.Duration]http.HandlerFunc{
		0:                       responds(429, slowDown, "Retry-After", "soon"),
		7 * time.Second:         responds(429, slowDown, "Retry-After", "7"),
		1500 * time.Millisecond: responds(429, slowDown, "Retry-After-Ms", "1500", "Retry-After", "2"),
		30 * time.Second:        responds(429, slowDown, "Date", "Mon, 02 Jan 2006 15:04:00 GMT", "Retry-After", "Mon, 02 Jan 2006 15:04:30 GMT"),
		41 * time.Second:        responds(429, `{"error":{"code":429,"message":"Slow down","details":[{"retryDelay":"41s"}]}}`),
	}
	eachTarget(t, func(t *testing.T, g target) {
		for wait, limit := range limits {
			failure, _ := wantFailure(t, g.at(t, serve(t, limit).URL), addTea, model.Unavailable)
			if failure.RetryAfter != wait || !strings.HasSuffix(failure.Cause, "429: Slow down") {
				t.Errorf("got %#v, want a wait of %s", failure, wait)
			}
		}
	})
}

func TestAnHTTPErrorHasAKindACauseAndARemedy(t *testing.T) {
	cases := map[string]struct {
		handler       http.HandlerFunc
		kind          model.Kind
		cause, remedy string
	}{
		"overload":   {responds(529, `{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`), model.Unavailable, "529: Overloaded", ""},
		"gateway":    {responds(502, "Bad\n  gateway"), model.Unavailable, "502: Bad gateway", ""},
		"hang-up":    {thenHangsUp(func(http.ResponseWriter, *http.Request) {}), model.Unavailable, "could not reach", "--model-url"},
		"no credit":  {responds(429, `{"error":{"code":"insufficient_quota","message":"Out of credit"}}`), model.Rejected, "Out of credit", ""},
		"no model":   {responds(404, `{"error":"model not found"}`), model.Rejected, "404: model not found", `"tester"`},
		"bad key":    {responds(400, `{"error":{"message":"Not valid","details":[{"reason":"API_KEY_INVALID"}]}}`), model.Rejected, "Not valid", "check "},
		"listed":     {responds(400, `[{"error":{"code":400,"message":"Unknown field"}}]`), model.Rejected, "400: Unknown field", ""},
		"filter":     {responds(400, `{"error":{"code":"content_filter","message":"Filtered"}}`), model.Refused, "Filtered", ""},
		"overflow":   {responds(400, `{"error":{"message":"prompt is too long: 9 > 8"}}`), model.TooLong, "too long", ""},
		"no tools":   {responds(400, `{"error":{"message":"tester does not support tools"}}`), model.Rejected, "does not support tools", "call tools"},
		"no retry":   {responds(429, `{"error":{"message":"Spend limit"}}`, "X-Should-Retry", "false"), model.Rejected, "Spend limit", ""},
		"retry":      {responds(400, `{"error":{"message":"Not yet"}}`, "X-Should-Retry", "true"), model.Unavailable, "Not yet", ""},
		"wrong path": {responds(200, `{"error":"Unexpected endpoint"}`), model.Rejected, "Unexpected endpoint", "--model-url"},
		"busy 200":   {responds(200, `{"error":{"code":503,"message":"Busy"}}`), model.Unavailable, "Busy", ""},
		"workspace":  {responds(400, `{"error":{"message":"anthropic-workspace-id is required"}}`), model.Rejected, "is required", "ANTHROPIC_WORKSPACE_ID"},
		"bad call":   {responds(500, `{"error":"error parsing tool call: raw='the context window'"}`), model.BadCall, "raw=", ""},
		"bad XML":    {responds(500, `{"error":"XML syntax error on line 7: unexpected EOF"}`), model.BadCall, "line 7", ""},
		"bad JSON":   {responds(500, `{"error":"invalid character ']' after object key:value pair"}`), model.BadCall, "']'", ""},
		"our JSON":   {responds(400, `{"error":"invalid character ']' after object key:value pair"}`), model.Rejected, "']'", ""},
		"a web page": {responds(200, "<html>", "Content-Type", "text/html"), model.Rejected, "a web page", "--model-url"},
	}
	eachTarget(t, func(t *testing.T, g target) {
		for name, c := range cases {
			t.Run(name, func(t *testing.T) {
				failure, _ := wantFailure(t, g.at(t, serve(t, c.handler).URL), addTea, c.kind)
				if !strings.Contains(failure.Cause, c.cause) || !strings.Contains(failure.Remedy, c.remedy) {
					t.Errorf("got %#v, want a cause with %q and a remedy with %q", failure, c.cause, c.remedy)
				}
			})
		}
	})
}
