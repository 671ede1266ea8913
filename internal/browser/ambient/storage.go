package ambient

// What it takes to carry a tab's sessionStorage, as JSON, to another.
const (
	ReadSessionStorage  = `JSON.stringify(Object.fromEntries(Object.keys(sessionStorage).map((name) => [name, sessionStorage.getItem(name)])))`
	WriteSessionStorage = `(items) => {
  sessionStorage.clear();
  for (const [name, value] of Object.entries(JSON.parse(items) ?? {})) sessionStorage.setItem(name, value);
}`
	// EmptyPage is served at EmptyPath in an origin's place. Its icon keeps the browser from asking the app for one.
	EmptyPath = "/rote-empty-page"
	EmptyPage = `<link rel="icon" href="data:,">`
)
