package settings

// InputError says that a run cannot start as it was asked for. No browser has been started.
type InputError struct{ Err error }

func (e *InputError) Error() string { return e.Err.Error() }

func (e *InputError) Unwrap() error { return e.Err }
