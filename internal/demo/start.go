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

// Shop is the shop on a loopback port, with its features on disk.
type Shop struct {
	URL string
	// SMTP is a free address to which it sends its mail.
	SMTP     string
	Features []string // paths
	server   *http.Server
}

// Start serves the shop on port, or on a free one if that is empty. It writes the shop's
// features into dir with no lock files beside them.
func Start(dir, port string, options Options) (*Shop, error) {
	features := []string{filepath.Join(dir, "shop.feature"), filepath.Join(dir, "email.feature")}
	if err := errors.Join(writeFeature(features[0], Feature), writeFeature(features[1], emailFeature)); err != nil {
		return nil, fmt.Errorf("could not write the demo's feature: %w\n  Run it from a folder that you can write to", err)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	var listener net.Listener
	if err == nil {
		defer free.Close()
		options.SMTP = free.Addr().String()
		listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	}
	if err != nil {
		return nil, fmt.Errorf("could not serve the demo shop: %w\n  With --serve, choose another --port", err)
	}
	server := &http.Server{Handler: Handler(options), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it returns only once closed
	return &Shop{"http://" + listener.Addr().String(), options.SMTP, features, server}, nil
}

func writeFeature(path, text string) error {
	if err := output.MakeBelow(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Remove(path + ".lock"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.WriteFile(path, []byte(text), 0o644), os.WriteFile(filepath.Join(filepath.Dir(path), ".gitignore"), []byte("*\n"), 0o644))
}

// Close stops serving.
func (s *Shop) Close() { _ = s.server.Close() }
