package words

// IsOneSlip reports whether one letter was added, dropped, changed, or swapped with the next.
func IsOneSlip(a, b string) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) < len(b) {
		a, b = b, a
	}
	swapped := len(a) > 1 && len(a) == len(b) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	return len(a) > 0 && (a[1:] == b || len(b) > 0 && a[1:] == b[1:] || swapped)
}
