package likeness

// Opposes reports whether a new name means something else than an old one, as "Reject" does of "Approve".
func Opposes(old, now string) bool { return relate(old, now, setting{}) == contrary }
