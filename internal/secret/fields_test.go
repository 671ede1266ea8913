package secret_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/secret"
)

func TestWhichFieldsTell(t *testing.T) {
	for want, names := range map[bool]string{
		true:  "refresh_token,user[password],password_confirmation,newPassword2,X-Api-Key,csrfmiddlewaretoken,PHPSESSID,Card number,CVC,Your PIN,client_secret,Security code",
		false: "token_type,token_expires_at,Password hint,sortKey,passed,compass,Boarding pass,Postal code,spin,author,Sec-WebSocket-Key,Access-Control-Allow-Credentials",
	} {
		for name := range strings.SplitSeq(names, ",") {
			if secret.IsField(name) != want {
				t.Errorf("IsField(%q) is not %v", name, want)
			}
		}
	}
}

func TestMaskFields(t *testing.T) {
	for text, want := range map[string]string{
		`GET /cb?state=a&code=4f9a8b7c6d5e4f3a2b1c#id_token=abc: 404`:                  `GET /cb?state=a&code=***#id_token=***: 404`,
		`{"pin": 1234, "tokens": {"type": "bearer", "value": "abc"}, "n": 1}`:          `{"pin": ***, "tokens": {"type": "bearer", "value": "***"}, "n": 1}`,
		`{"recovery_codes": ["ab", "cd"], "secret": "cut sho`:                          `{"recovery_codes": ["***", "***"], "secret": "***`,
		`Authorization: Bearer abc.def-1, eyJhbGciOiJub25lIn0.eyJleHAiOjQwMH0.c2ln`:    `Authorization: Bearer ***, ***`,
		`<password>abc</password><input name="_token" type=hidden value="abc">`:        `<password>***</password><input name="_token" type=hidden value="***">`,
		`failed {status: 401, access_token: ab12cd34e}, { apiKey: 'ab12cd34e' }`:       `failed {status: 401, access_token: ***}, { apiKey: '***' }`,
		`postgres://app:tulip@db/app and http://localhost:3000/a@b`:                    `postgres://app:***@db/app and http://localhost:3000/a@b`,
		`[{"name": "api_key", "value": "abc"}, {"name": "town", "value": "York"}]`:     `[{"name": "api_key", "value": "***"}, {"name": "town", "value": "York"}]`,
		`{"max_tokens": 1500, "key": "PROJ-1234", "token": null, "code": "NOT_FOUND"}`: "",
		`{"resetPassword": "/account/reset", "changePassword": "change-password"}`:     "",
		`Password: required. <input type="password"> ?token=${TOKEN}&keyword=tea`:      "",
	} {
		if want == "" {
			want = text
		}
		if got := secret.MaskFields(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestATranslationIsNotLearnt(t *testing.T) {
	var set secret.Set
	if set.Learn(`{"password": "Wachtwoord", "forgot_password": "Wachtwoord vergeten?"}`); !set.IsEmpty() {
		t.Error(set.Redact("Wachtwoord vergeten?"))
	}
}

func TestATellingFieldIsMaskedAndLearntInAnyFormat(t *testing.T) {
	formats := []func(name, value string) string{
		func(name, value string) string { return "/a?keep=me&" + url.Values{name: {value}}.Encode() + "&z=1" },
		func(name, value string) string { return "/a?keep=me#" + url.Values{name: {value}}.Encode() },
		func(name, value string) string { return fmt.Sprintf(`{"keep": "me", "in": [{%q: %q}]}`, name, value) },
		func(name, value string) string {
			return fmt.Sprintf("--keep\r\nContent-Disposition: form-data; name=%q\r\n\r\n%s\r\n--keep--", name, value)
		},
	}
	layers := []func(string) string{func(text string) string { return text }, jsonEscape, url.PathEscape}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"refresh_token", "accessToken", "user[password]", "api-key", "client_secret"}).Draw(t, "name")
		value := rapid.StringMatching(`QZ[a-zA-Z0-9+/=_.-]{4,30}7XJ`).Draw(t, "value")
		text := rapid.SampledFrom(layers).Draw(t, "layer")(rapid.SampledFrom(formats).Draw(t, "format")(name, value))
		if got := secret.MaskFields(text); strings.Contains(got, "QZ") || strings.Contains(got, "7XJ") || !strings.Contains(got, "keep") {
			t.Fatalf("%s became %s", text, got)
		}
		var set secret.Set
		if set.Learn(text); set.Redact("got "+value+" here") != "got *** here" {
			t.Fatalf("%s was not learnt from %s", value, text)
		}
	})
}

func TestAnyTextCanBeScanned(t *testing.T) {
	parts := []string{"token", "name", "=", ":", `"`, "'", `\`, "{", "[", ">", "<", " ", "eyJ", "Bearer ", "a1", "é", "\r\n", "%", "value"}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 12).Draw(t, "parts"), "")
		if got := new(secret.Set).RedactData(text); got != text && !strings.Contains(got, secret.Mask) {
			t.Fatalf("%q became %q", text, got)
		}
	})
}
