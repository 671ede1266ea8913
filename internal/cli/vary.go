package cli

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/vary"
)

// addVaryingFlags adds those that repeat what flaky --why has found. Any of them makes the run a trial.
func (f *runFlags) addVaryingFlags(flags *pflag.FlagSet) {
	add := func(name, usage string, set func(v *vary.Variation, text string) error) {
		flags.Func(name, usage, func(text string) error {
			if f.Trial == nil {
				f.Trial = &vary.Trial{}
			}
			return set(&f.Trial.Variation, text)
		})
	}
	addDelay := func(held bool) func(*vary.Variation, string) error {
		return func(v *vary.Variation, text string) error {
			delay, err := vary.ParseDelay(text, held)
			v.Delays = append(v.Delays, delay)
			return err
		}
	}
	add("delay", "send a `request` late: \"GET /api/cart for 300ms\"", addDelay(false))
	add("hold", "hold a `request`'s response: \"GET /a until GET /b\"", addDelay(true))
	add("slow-cpu", "make the browser's CPU `n` times slower", func(v *vary.Variation, text string) (err error) {
		if v.Slowdown, err = strconv.Atoi(text); err != nil || v.Slowdown < 2 || v.Slowdown > vary.MostSlowdown {
			return fmt.Errorf("it must be a whole number from 2 to %d", vary.MostSlowdown)
		}
		return nil
	})
	add("clock", "start the browser's clock at this `time`", func(v *vary.Variation, text string) error {
		moment, err := vary.ParseMoment(text)
		v.Clock = append(v.Clock, moment)
		return err
	})
	add("time-zone", "set the browser's time `zone`, as in Europe/Oslo", func(v *vary.Variation, text string) error {
		if _, err := time.LoadLocation(text); err != nil || text == "" || text == "Local" {
			return errors.New("there is no such zone. Write it as Europe/Oslo")
		}
		v.TimeZone = text
		return nil
	})
	add("after", "run the scenario at `file:line` first; repeatable", func(v *vary.Variation, text string) error {
		v.After = append(v.After, text)
		return nil
	})
}

// checkTrial refuses the flags that a trial would have to ignore.
func (f *runFlags) checkTrial(flags *pflag.FlagSet) error {
	if f.Trial == nil {
		return nil
	}
	varying := f.Trial.Arguments()[0]
	if f.runner != "" && f.runner != runner.Rote {
		return fmt.Errorf("%s needs rote's own browser, so it cannot be used with --target %s", varying, f.runner)
	}
	for _, name := range []string{"watch", "suggest", "recompile", "update-pictures", "heal", "retries", "model", "workers", "shard", "last-failed"} {
		if flags.Changed(name) {
			return fmt.Errorf("%s makes the run a trial, with one worker and nothing healed, retried or saved, so it cannot be used with --%s", varying, name)
		}
	}
	return nil
}
