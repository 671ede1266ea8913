package mail

import "testing"

func TestAMailtrapTokenGoesToNoOtherServer(t *testing.T) {
	env := map[string]string{"MAILTRAP_TOKEN": "token", "SMTP_PORT": "2525", "SMTP_USER": "ann", "SMTP_PASS": "stamp"}
	for host, want := range map[string]account{
		"":          {"live.smtp.mailtrap.io", "587", "api", "token"},
		"127.0.0.1": {"127.0.0.1", "2525", "ann", "stamp"},
	} {
		env["SMTP_HOST"] = host
		if got := accountOf(func(name string) string { return env[name] }); got != want {
			t.Errorf("with SMTP_HOST=%s: got %v, want %v", host, got, want)
		}
	}
}
