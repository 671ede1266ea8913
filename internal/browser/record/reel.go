package record

import "time"

const (
	// frameGap limits the video to 25 frames a second.
	frameGap = 40 * time.Millisecond
	// mostWaiting bounds the memory of a long step on a page that keeps moving.
	mostWaiting = 250
)

// frame is a picture with its time from the start of the video.
type frame struct {
	at   time.Duration
	jpeg []byte
}

// reel holds frames until it is known whether they may show a secret.
type reel struct {
	start   time.Time
	waiting []frame
	// lead is how far this clock is ahead of the browser's, which may be on another machine.
	lead time.Duration
	// lastCut is when frames were last dropped. Those that were drawn before may still be on their way.
	lastCut time.Time
}

func (r *reel) add(jpeg []byte, drawn, now time.Time) {
	if r.start.IsZero() {
		r.start, r.lead = now, now.Sub(drawn)
	}
	if r.lead = min(r.lead, now.Sub(drawn)); drawn.Add(r.lead).Before(r.lastCut) {
		return
	}
	at, last := now.Sub(r.start), len(r.waiting)-1
	if last >= 0 && at-r.waiting[last].at < frameGap {
		r.waiting[last].jpeg = jpeg
		return
	}
	if len(r.waiting) == mostWaiting {
		for i := range mostWaiting / 2 {
			r.waiting[i] = r.waiting[2*i+1]
		}
		r.waiting = r.waiting[:mostWaiting/2]
	}
	r.waiting = append(r.waiting, frame{at, jpeg})
}

func (r *reel) take() []frame {
	frames := r.waiting
	r.waiting = nil
	return frames
}

// cut drops the frames that wait, and returns the time from which another picture may stand in for them.
func (r *reel) cut(now time.Time) time.Duration {
	r.lastCut = now
	if dropped := r.take(); len(dropped) > 0 {
		return dropped[0].at
	}
	return now.Sub(r.start)
}
