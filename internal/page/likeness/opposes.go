package likeness

// Opposes reports whether a new name means something else than an old one, as "Reject" does of "Approve".
func Opposes(old, now string) bool { return relate(old, now, givens{}) == contrary }

// Restates reports whether a new name plainly means what an old one did, as "Save changes" does of "Save".
func Restates(old, now string) bool { return relate(old, now, givens{}) >= dressed }
