package browser

import (
	"context"

	"github.com/rote-dev/rote/internal/browser/ambient"
	"github.com/rote-dev/rote/internal/browser/record"
)

// inertPage is a session that shows some HTML.
type inertPage struct {
	*Session
	html string
}

// Inert returns a session whose page shows some HTML, such as a mail's or a file's. No script of that runs, and nothing
// is fetched. It shares no tab, cookie or traffic with this session, and lasts until other HTML is shown or this one closes.
func (s *Session) Inert(ctx context.Context, html string) (*Session, error) {
	if s.inert.Session != nil && s.inert.html == html {
		return s.inert.Session, nil
	}
	s.closeInert()
	apart, err := s.browser.NewSessionIn(ctx, Surroundings{Locale: s.in.Locale, TimeZone: s.in.TimeZone, Clock: s.in.Clock, ClockShift: s.in.ClockShift}, s.timeout, record.Options{Trace: record.Off, Video: record.Off})
	if err != nil {
		return nil, err
	}
	err = apart.do(ctx, busyFactor*s.timeout, func() error {
		if err := apart.context.SetOffline(true); err != nil {
			return err
		}
		_, err := apart.tab().Evaluate(ambient.Calling(ambient.InertFunction(), html))
		return err
	})
	if err != nil {
		apart.Close("", false)
		return nil, err
	}
	s.inert = inertPage{apart, html}
	return apart, nil
}

func (s *Session) closeInert() {
	if s.inert.Session != nil {
		s.inert.Close("", false)
	}
	s.inert = inertPage{}
}
