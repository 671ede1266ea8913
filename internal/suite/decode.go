package suite

// Decode is Parse for the bytes of a file, in UTF-8 or UTF-16.
func Decode(path string, source []byte) (Feature, error) {
	text, err := codecOf(source).NewDecoder().Bytes(source)
	if err != nil {
		return Feature{}, &Error{File: path, Cause: "the text cannot be decoded: " + err.Error(), Remedy: "Save the file as plain text in UTF-8."}
	}
	return Parse(path, string(text))
}
