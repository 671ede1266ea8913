package demo

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/rote-dev/rote/internal/output"
)

// Shop is the shop on a free loopback port, with its feature on disk.
type Shop struct {
	URL     string
	Feature string // path
	server  *http.Server
}

// Start serves the shop, and writes its feature into dir with no lock file beside it.
func Start(dir string, options Options) (*Shop, error) {
	feature := filepath.Join(dir, "shop.feature")
	if err := writeFeature(feature); err != nil {
		return nil, fmt.Errorf("could not write the demo's feature: %w\n  Run it from a folder that you can write to", err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("could not serve the demo shop: %w", err)
	}
	server := &http.Server{Handler: Handler(options), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it returns only once closed
	return &Shop{"http://" + listener.Addr().String(), feature, server}, nil
}

func writeFeature(path string) error {
	if err := output.MakeBelow(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Remove(path + ".lock"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.WriteFile(path, []byte(Feature), 0o644), os.WriteFile(filepath.Join(filepath.Dir(path), ".gitignore"), []byte("*\n"), 0o644))
}

// Close stops serving.
func (s *Shop) Close() { _ = s.server.Close() }
