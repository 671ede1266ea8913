// Package cucumber writes a run as classic Cucumber JSON, in the dialect of
// Cucumber-JVM, which CI plugins read.
package cucumber

type feature struct {
	URI         string    `json:"uri"`
	ID          string    `json:"id"`
	Keyword     string    `json:"keyword"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Line        int       `json:"line"`
	Elements    []element `json:"elements"`
}

type element struct {
	ID          string `json:"id"`
	Type        string `json:"type"`
	Keyword     string `json:"keyword"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Line        int    `json:"line"`
	Started     string `json:"start_timestamp"`
	Tags        []tag  `json:"tags,omitempty"`
	Steps       []step `json:"steps"`
}

type tag struct {
	Name string `json:"name"`
}

type step struct {
	Keyword    string      `json:"keyword"`
	Name       string      `json:"name"`
	Line       int         `json:"line"`
	Rows       []row       `json:"rows,omitempty"`
	DocString  docString   `json:"doc_string,omitzero"`
	Match      match       `json:"match"`
	Result     result      `json:"result"`
	Output     []string    `json:"output,omitempty"`
	Embeddings []embedding `json:"embeddings,omitempty"`
}

type row struct {
	Cells []string `json:"cells"`
}

type docString struct {
	Value string `json:"value"`
	Line  int    `json:"line"`
}

type match struct {
	Location string `json:"location"`
}

type result struct {
	Status       string `json:"status"`
	Nanoseconds  int64  `json:"duration"`
	ErrorMessage string `json:"error_message,omitempty"`
}

type embedding struct {
	MIMEType string `json:"mime_type"`
	Data     []byte `json:"data"`
}
