package flaky

import "math"

// Tally counts runs.
type Tally struct{ Passed, Failed int }

// Runs counts both kinds.
func (t Tally) Runs() int { return t.Passed + t.Failed }

func (t *Tally) add(passed bool) {
	if passed {
		t.Passed++
	} else {
		t.Failed++
	}
}

// streak is the least number of failures in a row that would be rarer than chance, at the rate seen so far.
// The rate is Laplace's, which a few lucky runs do not bring to zero.
func (t Tally) streak(chance float64) int {
	rate := float64(t.Failed+1) / float64(t.Runs()+2)
	return int(math.Ceil(math.Log(chance) / math.Log(rate)))
}

// luck is the chance that so many other runs would all fail if they were no different from these. It is Fisher's exact test.
func (t Tally) luck(failures int) float64 {
	chance := 1.0
	for i := 1; i <= failures; i++ {
		chance *= float64(t.Failed+i) / float64(t.Runs()+i)
	}
	return chance
}
