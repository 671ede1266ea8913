package provider

// Suggest gives the --model value for a hosted provider whose key is set, or "". It sends nothing.
func Suggest(env func(string) (string, bool)) string {
	for _, p := range providers {
		if _, key := p.key(env); key == "" || !p.needsKey {
			continue
		}
		if _, err := resolve(Choice{Spec: p.name, Env: env}); err != nil {
			return p.name + "/NAME"
		}
		return p.name
	}
	return ""
}
