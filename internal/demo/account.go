package demo

import (
	"net/http"
	"strings"
)

// The one account is made up, and the sign-in page shows its password.
const demoPassword = "oolong-time"

var demoAccount = customer{
	Name: "Robin Hale", Email: "robin@example.com",
	Street: "12 Kettle Lane", City: "Galway", Country: "Ireland",
}

func signIn(v *visitor, _ *http.Request, body struct{ Email, Password string }) (any, *problem) {
	if !strings.EqualFold(strings.TrimSpace(body.Email), demoAccount.Email) || body.Password != demoPassword {
		return nil, refuse(http.StatusUnauthorized, "Wrong email or password.")
	}
	v.account = &demoAccount
	return v.account, nil
}

func signOut(v *visitor, _ *http.Request) (any, *problem) {
	v.account = nil
	return struct{}{}, nil
}
