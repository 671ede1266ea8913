package vary

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Request names some requests of a browser context. It has no query, where secrets often are.
type Request struct {
	Method string
	// Path may start with //HOST. A part that is * stands for any one part.
	Path string
	// Nth keeps to one of those that fit, counted from 1. With 0 it is all of them.
	Nth int
}

func (r Request) String() string {
	if r.Nth == 0 {
		return r.Method + " " + r.Path
	}
	return fmt.Sprintf("%s %s #%d", r.Method, r.Path, r.Nth)
}

// Fits leaves Nth aside.
func (r Request) Fits(x Exchange) bool {
	u, err := url.Parse(x.URL)
	if err != nil || r.Method != x.Method {
		return false
	}
	path := cmp.Or(u.Path, "/")
	if strings.HasPrefix(r.Path, "//") && !strings.HasPrefix(path, "//") {
		path = "//" + u.Hostname() + path
	}
	return slices.EqualFunc(strings.Split(r.Path, "/"), strings.Split(path, "/"), func(want, part string) bool {
		plain, _ := url.PathUnescape(want) // a lone % is compared as it is
		return want == "*" || want == part || plain != "" && plain == part
	})
}

// Among returns the indexes of the exchanges that it names.
func (r Request) Among(all []Exchange) (indexes []int) {
	counts := map[int]int{}
	for i, x := range all {
		if r.Fits(x) {
			if counts[x.Context]++; r.Nth == 0 || r.Nth == counts[x.Context] {
				indexes = append(indexes, i)
			}
		}
	}
	return indexes
}

// Delay makes a request late, for a time or until another has been answered.
type Delay struct {
	Request Request
	// Held lets the request reach the app on time, and keeps its answer from the page. That answer may be stale when it comes.
	Held  bool
	For   time.Duration
	Until *Request
}

// LongestDelay also ends the wait for a request that never comes.
const LongestDelay = 20 * time.Second

const requestForm = `([A-Za-z]+)\s+(/[^\s?]*)(?:\s+#([1-9]\d{0,5}))?`

var delayForm = regexp.MustCompile(`^\s*` + requestForm + `\s+(?:for\s+(\S+)|until\s+` + requestForm + `)\s*$`)

// ParseDelay reads what String writes.
func ParseDelay(text string, held bool) (Delay, error) {
	parts := delayForm.FindStringSubmatch(text)
	if parts == nil {
		return Delay{}, errors.New(`write it as "GET /api/cart for 300ms" or "GET /api/cart until POST /api/items", with no query`)
	}
	d := Delay{Request: requestOf(parts[1:4]), Held: held}
	if parts[4] == "" {
		d.Until = new(requestOf(parts[5:8]))
		return d, nil
	}
	var err error
	if d.For, err = time.ParseDuration(parts[4]); err != nil || d.For <= 0 || d.For > LongestDelay {
		return Delay{}, fmt.Errorf("the time needs its unit, as in 300ms, and must be from 1ms to %s", LongestDelay)
	}
	return d, nil
}

func requestOf(parts []string) Request {
	nth, _ := strconv.Atoi(parts[2]) // none is 0
	return Request{strings.ToUpper(parts[0]), parts[1], nth}
}

// Flag is the one of rote run that takes the delay.
func (d Delay) Flag() string {
	if d.Held {
		return "--hold"
	}
	return "--delay"
}

func (d Delay) String() string {
	if d.Until != nil {
		return fmt.Sprintf("%s until %s", d.Request, d.Until)
	}
	return fmt.Sprintf("%s for %s", d.Request, d.For)
}
