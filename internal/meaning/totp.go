package meaning

// EnterCode enters the code that an authenticator app would show, into a field or else wherever the focus is.
type EnterCode struct {
	Target *Query `json:"target,omitempty"`
	// Key is the app's secret in base32, or an otpauth:// address.
	Key Value `json:"key" need:""`
	Memory
}

func (a *EnterCode) String() string {
	return "enter the one-time code for " + a.Key.Quote() + when(a.Target != nil, " into "+a.Target.String())
}
