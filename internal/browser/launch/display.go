package launch

// HasDisplay reports whether a browser could show its window.
func HasDisplay() bool { return requireDisplay() == nil }
