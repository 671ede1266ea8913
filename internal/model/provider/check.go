package provider

// Check returns the *SetupError that Open would, as far as that is known without asking any server.
func Check(c Choice) error {
	_, err := resolve(c)
	return err
}
