package browser

import (
	"net/http"
	"slices"

	"github.com/rote-dev/rote/internal/browser/ambient"
)

// needs holds the settings that a session's pages have called for, by their keys in ambient.Advice.
type needs struct {
	all []string
	// barrier is the one for want of which the last page to be opened is not the app's.
	barrier string
}

func (n *needs) add(setting string) {
	if ambient.Advice[setting] != "" && !slices.Contains(n.all, setting) {
		n.all = append(n.all, setting)
	}
}

// noteOutcome takes the setting that a request has called for, or "". The caller holds mu.
func (s *Session) noteOutcome(setting, address string, forTab bool) {
	origin := OriginOf(address)
	if setting == ambient.Credentials && (s.in.Credentials != nil && s.in.Credentials.Origin == origin || s.in.authorizations[origin] != "") {
		setting = ambient.OtherCredentials
	}
	if s.needs.add(setting); forTab && setting != ambient.PerhapsCertificate {
		s.needs.barrier = setting
	}
}

// challengeIn returns the setting that an answer calls for, or "".
func challengeIn(status int, headers func() map[string]string) string {
	if status == http.StatusUnauthorized && ambient.Challenge.MatchString(headers()["www-authenticate"]) {
		return ambient.Credentials
	}
	return ""
}

func (s *Session) noteAsked(permission string) {
	s.update(func() {
		if permission == "geolocation" && s.in.Position == nil || !slices.Contains(s.in.Permissions, permission) {
			s.needs.add(permission)
		}
	})
}

// Advice words the settings that could explain a failure. barred says that the page is not the app's for want of one.
func (s *Session) Advice() (advice []string, barred bool) {
	n := locked(s, func() needs { return needs{slices.Clone(s.needs.all), s.needs.barrier} })
	if n.barrier != "" {
		return []string{ambient.Advice[n.barrier]}, true
	}
	for _, setting := range n.all {
		advice = append(advice, ambient.Advice[setting])
	}
	return advice, false
}
