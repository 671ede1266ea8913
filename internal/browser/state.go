package browser

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/browser/ambient"
)

// tabStorage is the sessionStorage of each origin. Playwright's storageState has none, and passes over this key in a file.
type tabStorage struct {
	SessionStorage map[string]map[string]string `json:"sessionStorage"`
}

// SaveState writes the session's cookies and storage as Playwright's storageState, for its owner alone to read.
func (s *Session) SaveState(ctx context.Context, path string) error {
	return s.do(ctx, s.navigationTimeout(), func() error {
		// Playwright keeps the mode of a file that is there already.
		return atomicfile.Fill(path, 0o600, func(draft string) error {
			if _, err := s.context.StorageState(playwright.BrowserContextStorageStateOptions{Path: &draft, IndexedDB: new(true)}); err != nil {
				return err
			}
			return s.addSessionStorage(draft)
		})
	})
}

func (s *Session) addSessionStorage(path string) error {
	byOrigin := map[string]map[string]string{}
	for _, frame := range s.currentFrames() {
		var items map[string]string
		reply, _ := frame.Evaluate(ambient.ReadSessionStorage) // a sandboxed frame has none
		if text, _ := reply.(string); json.Unmarshal([]byte(text), &items) == nil && len(items) > 0 && !isEmptyAddress(frame.URL()) {
			byOrigin[OriginOf(frame.URL())] = items
		}
	}
	var state map[string]json.RawMessage
	if err := readJSON(path, &state); err != nil {
		return err
	}
	state["sessionStorage"], _ = json.Marshal(byOrigin) // texts always encode
	data, _ := json.Marshal(state)
	return os.WriteFile(path, data, 0o600)
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// LoadState replaces the session's cookies and storage with those in a file. Its sessionStorage goes to the current tab.
func (s *Session) LoadState(ctx context.Context, path string) error {
	var state tabStorage
	if err := readJSON(path, &state); err != nil {
		return err
	}
	return s.do(ctx, s.navigationTimeout(), func() error {
		if err := s.context.SetStorageState(path); err != nil {
			return err
		}
		return s.replaceSessionStorage(state.SessionStorage)
	})
}

// replaceSessionStorage visits each origin, on an empty page that the app never hears of. A script that
// ran in every document instead would sign a scenario in again after it has signed out.
func (s *Session) replaceSessionStorage(byOrigin map[string]map[string]string) error {
	tab := s.tab()
	from := tab.URL()
	write := func(origin string) error {
		items, _ := json.Marshal(byOrigin[origin]) // texts always encode
		_, err := tab.Evaluate(ambient.WriteSessionStorage, string(items))
		return err
	}
	if strings.HasPrefix(from, "http") {
		if err := write(OriginOf(from)); err != nil {
			return err
		}
	}
	// What an earlier login has left must go too.
	s.seeded = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(s.seeded, maps.Keys(byOrigin)))))
	others := slices.DeleteFunc(slices.Clone(s.seeded), func(origin string) bool { return origin == OriginOf(from) })
	if len(others) == 0 {
		return nil
	}
	const pattern = "**" + ambient.EmptyPath
	if err := tab.Route(pattern, func(route playwright.Route) {
		_ = route.Fulfill(playwright.RouteFulfillOptions{ContentType: new("text/html"), Body: ambient.EmptyPage}) // the visit fails too
	}); err != nil {
		return err
	}
	for _, origin := range others {
		if _, err := tab.Goto(origin + ambient.EmptyPath); err != nil {
			return err
		}
		if err := write(origin); err != nil {
			return err
		}
	}
	if _, err := tab.Goto(from); err != nil {
		return err
	}
	return tab.Unroute(pattern)
}
