package browser

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
)

// sweptMark starts the console line by which a page that is being left hands its messages over.
const sweptMark = "rote:swept "

// Message is a toast or an alert. Mood is empty when its markup gives it none.
type Message struct {
	Text string `json:"text"`
	Mood string `json:"mood"`
}

func (s *Session) noteSwept(logged string) {
	var messages []Message
	if list, ok := strings.CutPrefix(logged, sweptMark); ok && json.Unmarshal([]byte(list), &messages) == nil {
		s.update(func() { s.traffic.swept = append(s.traffic.swept[:min(len(s.traffic.swept), mostErrors)], messages...) })
	}
}

// SweptMessages returns the messages that the last action raised on a page that has since been left.
func (s *Session) SweptMessages() []Message {
	return locked(s, func() []Message { return slices.Clone(s.traffic.swept) })
}

// GoneMessages returns the messages that came and went since the last action, in the frames that answer.
func (s *Session) GoneMessages(ctx context.Context) []Message {
	var all []Message
	for _, frame := range s.currentFrames() {
		var own []Message
		if s.ask(ctx, frame, 0, "goneMessages", nil, &own) == nil {
			all = append(all, own...)
		}
	}
	return append(all, s.SweptMessages()...)
}
