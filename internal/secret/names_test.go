package secret_test

import (
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/secret"
)

func TestTheSecretsInANamedValue(t *testing.T) {
	for _, c := range []struct {
		name, value string
		want        []string
	}{
		{"Authorization", "Bearer abc", []string{"abc", "Bearer abc"}},
		{"DATABASE_URL", "postgres://me:abc@db/x", []string{"abc"}},
		{"api_key", "abc", []string{"abc"}},
		{"DB_PWD", "abc", []string{"abc"}},
		{"author_token", "abc", []string{"abc"}},
		{"author", "abc", nil},
		{"passenger", "abc", nil},
		{"PWD", "/home", nil},
	} {
		if got := secret.In(c.name, c.value); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
