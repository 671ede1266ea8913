package lock

import (
	"bytes"
	"sync"
)

// Cache spares a reader that comes back often, such as an editor, the decoding of files that have not changed,
// and the search for them. Nothing may be saved through it. A nil one keeps nothing. It is safe for concurrent use.
type Cache struct {
	decoded, found sync.Map
}

type decodedFile struct {
	data []byte
	contents
}

// Rescan makes it look for new lock files at its next use.
func (c *Cache) Rescan() { c.found.Clear() }

// decode takes the file's whole path for its key, and the path that messages are to name.
func (c *Cache) decode(key, path string, data []byte) (contents, error) {
	if c == nil {
		return decode(path, data)
	}
	if known, ok := c.decoded.Load(key); ok && bytes.Equal(known.(decodedFile).data, data) {
		return known.(decodedFile).contents, nil
	}
	read, err := decode(path, data)
	if err == nil {
		c.decoded.Store(key, decodedFile{data, read})
	}
	return read, err
}

func (c *Cache) featuresUnder(root string) []string {
	if c == nil {
		return featuresUnder(root)
	}
	known, ok := c.found.Load(root)
	if !ok {
		known = featuresUnder(root)
		c.found.Store(root, known)
	}
	return known.([]string)
}
