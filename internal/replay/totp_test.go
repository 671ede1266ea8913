package replay

import (
	"testing"
	"time"

	"github.com/pquerna/otp/totp"
	"pgregory.net/rapid"
)

func TestACodeIsNeverStaleNorUsedTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var used codes
		period := time.Duration(rapid.SampledFrom([]int{15, 30, 60}).Draw(t, "period")) * time.Second
		now, taken := time.UnixMilli(rapid.Int64Range(1e12, 2e12).Draw(t, "start")), map[time.Time]bool{}
		for range 8 {
			now = now.Add(time.Duration(rapid.IntRange(0, 70_000).Draw(t, "later")) * time.Millisecond)
			start := used.take("key", period, now)
			if taken[start] || start.Add(period).Sub(now) < period/3 || start.Unix()%int64(period.Seconds()) != 0 {
				t.Fatalf("at %v it took the period from %v", now, start)
			}
			taken[start] = true
		}
	})
}

func TestAKeyIsTakenAsAppsShowIt(t *testing.T) {
	// The key and the time are those of RFC 6238, appendix B.
	for key, want := range map[string]string{
		"GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ":                                    "287082",
		"gezd gnbv gy3t qojq gezd-gnbv-gy3t-qojq":                             "287082",
		"otpauth://totp/A:b?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ&digits=8": "94287082",
		"otpauth://hotp/A:b?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ":          "",
		"ada@example.com": "",
		"admin":           "",
		"":                "",
	} {
		got := ""
		if secret, options, ok := authenticatorOf(key); ok {
			got, _ = totp.GenerateCodeCustom(secret, time.Unix(59, 0), options)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", key, got, want)
		}
	}
}
