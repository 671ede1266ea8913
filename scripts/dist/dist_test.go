package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestATarKeepsTheBinaryExecutable(t *testing.T) {
	archive, err := platform{"linux", "arm64"}.pack(fstest.MapFS{"rote": {Data: []byte("binary"), Mode: 0o755}})
	if err != nil {
		t.Fatal(err)
	}
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	if header, err := tar.NewReader(plain).Next(); err != nil || header.Name != "rote" || header.Mode != 0o755 {
		t.Errorf("the first entry is %+v (%v)", header, err)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	windows := platform{"windows", "amd64"}
	if name := windows.archiveName("v1.2.3"); name != "rote_v1.2.3_windows_amd64.zip" {
		t.Errorf("the name is %s", name)
	}
	archive, err := windows.pack(fstest.MapFS{"rote.exe": {Data: []byte("binary")}})
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(files, "rote.exe"); string(data) != "binary" {
		t.Errorf("rote.exe holds %q (%v)", data, err)
	}
}

func TestEachModuleInTheBinaryHasALicence(t *testing.T) {

	folder := t.TempDir()
	if err := (platform{"linux", "amd64"}).addLicences(folder); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(folder, "github.com/spf13/cobra/LICENSE.txt")); err != nil {
		t.Error(err)
	}
	if err := copyLicences(folder, t.TempDir()); err == nil {
		t.Error("a module with no licence was accepted")
	}
}
