package ambient

import "regexp"

// The settings that a connection can call for.
const (
	Credentials       = "http_credentials"
	OtherCredentials  = "other_credentials"
	Trust             = "ignore_https_errors"
	ClientCertificate = "client_certificates"
	// PerhapsCertificate is only a guess: with TLS 1.3 a server refuses a client after the handshake, and the browser may see no more than a hang-up.
	PerhapsCertificate = "perhaps_certificate"
)

// Advice has the words that follow "Try" for each of those settings, and for each permission that a page can be seen to ask for.
var Advice = map[string]string{
	Credentials:        `adding this to rote.yaml, since the server asks for a user and a password: http_credentials: {username: NAME, password: "${HTTP_PASSWORD}"}`,
	OtherCredentials:   `another username and password under http_credentials in rote.yaml, or in the address, since the server has refused those`,
	Trust:              `adding this to rote.yaml, if you trust the server although the browser does not trust its certificate: ignore_https_errors: true`,
	ClientCertificate:  `adding this to rote.yaml, with a certificate that the server accepts, since it asks for one: client_certificates: [{cert: client.pem, key: client.key}]`,
	PerhapsCertificate: `adding this to rote.yaml, if the server closed the connection because it needs a client certificate: client_certificates: [{cert: client.pem, key: client.key}]`,
	"geolocation":      `adding this to rote.yaml, since the page asked for the geolocation and got none: geolocation: {latitude: 59.91, longitude: 10.75}`,
	"notifications":    `adding this to rote.yaml, since the page was denied notifications: permissions: [notifications]`,
	"camera":           `adding this to rote.yaml, since the page was denied the camera: permissions: [camera]`,
	"microphone":       `adding this to rote.yaml, since the page was denied the microphone: permissions: [microphone]`,
	"midi":             `adding this to rote.yaml, since the page was denied MIDI devices: permissions: [midi]`,
}

// Symptom is how browsers and Node word the failure of a request that lacks a setting. Its pattern suits JavaScript too.
type Symptom struct {
	Setting string
	Pattern *regexp.Regexp
}

// Symptoms are in the order in which to try them.
var Symptoms = []Symptom{
	{ClientCertificate, regexp.MustCompile(`SSL_CLIENT_AUTH|CERTIFICATE_REQUIRED_ALERT|alert (certificate required|bad certificate|unknown ca)`)},
	{Trust, regexp.MustCompile(`ERR_CERT_|SEC_ERROR_|SSL_ERROR_BAD_CERT|SELF_SIGNED_CERT|self.signed certificate|unable to verify the first certificate|certificate has expired|certificate's altnames`)},
	{Credentials, regexp.MustCompile(`ERR_INVALID_AUTH_CREDENTIALS`)},
	{PerhapsCertificate, regexp.MustCompile(`ERR_(SOCKET_NOT_CONNECTED|CONNECTION_RESET|CONNECTION_CLOSED|EMPTY_RESPONSE) at https:`)},
}

// ChallengePattern fits, in any case, a WWW-Authenticate header that a browser answers with a user and a password. Bearer is the app's own affair.
const ChallengePattern = `(^|[,\n]\s*)(basic|digest|ntlm|negotiate)\b`

// Challenge is ChallengePattern, compiled.
var Challenge = regexp.MustCompile("(?i)" + ChallengePattern)

// SettingFor returns the setting that a failed request calls for, or "".
func SettingFor(failure, address string) string {
	for _, symptom := range Symptoms {
		if symptom.Pattern.MatchString(failure + " at " + address) {
			return symptom.Setting
		}
	}
	return ""
}

// HandshakeFailure starts the page that Playwright serves when it has a client certificate and cannot connect.
const HandshakeFailure = "Playwright client-certificate error: "
