package playwright

import (
	"encoding/json"
	"net/url"

	"github.com/rote-dev/rote/internal/browser/ambient"
)

func jsonOf(value any) string {
	data, _ := json.Marshal(value) // settings always encode
	return string(data)
}

// ambientConstant hands the helper what replay knows of the browser's own services.
func (e *exporter) ambientConstant() string {
	var symptoms [][2]string
	for _, symptom := range ambient.Symptoms {
		symptoms = append(symptoms, [2]string{symptom.Setting, symptom.Pattern.String()})
	}
	return "const AMBIENT: Ambient = " + jsonOf(map[string]any{
		"script": ambient.RefuseSockets(e.Profile.BlockHosts) + ambient.Script(e.Profile.Access.Permissions), "host": ambient.Host, "advice": ambient.Advice, "symptoms": symptoms,
		"challenge": ambient.ChallengePattern, "handshakeFailure": ambient.HandshakeFailure,
		"readStorage": ambient.ReadSessionStorage, "writeStorage": ambient.WriteSessionStorage, "emptyPath": ambient.EmptyPath, "emptyPage": ambient.EmptyPage, "inert": ambient.InertFunction(), "letter": ambient.LetterFunction(),
	}) + ";\n"
}

// withoutLogin keeps a password out of the config. The helper has it from the environment.
func withoutLogin(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.User == nil {
		return address
	}
	u.User = nil
	return u.String()
}
