// Package history keeps the results of runs in SQLite. Several processes may read and write it at once.
package history

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/rote-dev/rote/internal/output"
	"github.com/rote-dev/rote/internal/workdir"
)

// DefaultPath is where history is kept, from the project's folder.
var DefaultPath = filepath.Join(output.Default, "history.db")

const (
	applicationID = 0x726f7465 // "rote"
	// schemaVersion is the number of the last migration.
	schemaVersion = 1
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open history. It is safe for concurrent use.
type Store struct {
	// Path is the file in use. Notice says why, if that is not the one that was asked for.
	Path, Notice string

	// dir is where Path and the paths of its runs start from.
	dir workdir.Dir
	db  *sql.DB
}

// Open opens the history at path, or at DefaultPath if path is empty or is another tool's
// file. It makes the file if there is none.
func Open(dir workdir.Dir, path string) (*Store, error) {
	s, err := locate(dir, path)
	if err != nil {
		return nil, err
	}
	return s, s.open()
}

// OpenExisting is Open for readers: where there is no history yet, its error is fs.ErrNotExist.
func OpenExisting(dir workdir.Dir, path string) (*Store, error) {
	s, err := locate(dir, path)
	if err == nil {
		_, err = dir.Stat(s.Path)
	}
	if err != nil {
		return nil, err
	}
	return s, s.open()
}

// Close ends the use of the store. End its recorders first.
func (s *Store) Close() error { return s.db.Close() }

func locate(dir workdir.Dir, path string) (*Store, error) {
	if path == "" || filepath.Clean(path) == DefaultPath {
		return &Store{dir: dir, Path: DefaultPath}, checkOwner(dir, DefaultPath)
	}
	err := checkOwner(dir, path)
	if _, foreign := errors.AsType[*ForeignError](err); foreign {
		return &Store{dir: dir, Path: DefaultPath, Notice: path + ": another tool wrote this file, so history is in " + DefaultPath}, checkOwner(dir, DefaultPath)
	}
	return &Store{dir: dir, Path: path}, err
}

// checkOwner reads the file as immutable, since any other connection may replay another tool's
// journal into it. It does not use os.Open: closing that would drop this process's locks on the file.
func checkOwner(dir workdir.Dir, path string) error {
	if info, err := dir.Stat(path); err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // making it will tell what is wrong
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: history needs a file here, and this is not one", path)
	}
	// A checkpoint under way leaves the file shorter than its header says, which only a writable schema forgives.
	db, err := connect(dir.Path(path), "mode=ro&immutable=1&_pragma=writable_schema(1)")
	if err != nil {
		return err
	}
	defer db.Close()
	var id int64
	err = db.QueryRow("PRAGMA application_id").Scan(&id)
	// No other tool has a reason to write to the default path.
	if codeOf(err) == sqlite3.SQLITE_NOTADB && path != DefaultPath || err == nil && id != applicationID {
		return &ForeignError{path}
	}
	return explain(path, err)
}

func connect(path, query string) (*sql.DB, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(whole), "/"), RawQuery: query}
	return sql.Open("sqlite", address.String())
}

func (s *Store) open() (err error) {
	if err := s.dir.Use(filepath.Dir(s.Path), output.MakeBelow); err != nil {
		return err
	}
	// A text that turns out to be secret is written over, and secure_delete leaves no old copy of it.
	s.db, err = connect(s.dir.Path(s.Path), "_busy_timeout=5000&_foreign_keys=1&_synchronous=NORMAL&_txlock=immediate&_pragma=secure_delete(1)")
	if err != nil {
		return err
	}
	version, err := s.version()
	if err == nil && version < schemaVersion {
		version, err = s.migrate()
	}
	if err == nil && version == schemaVersion {
		return nil
	}
	_ = s.db.Close() // the first fault is the one to tell
	if err != nil {
		return explain(s.Path, err)
	}
	return &NewerError{s.Path, version}
}

func (s *Store) version() (version int64, err error) {
	var tables int
	err = s.db.QueryRow("SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'").Scan(&tables)
	if err == nil && tables > 0 {
		err = s.db.QueryRow("SELECT coalesce(max(version_id), 0) FROM goose_db_version").Scan(&version)
	}
	return version, err
}

// migrate takes turns with other processes, which goose does not do for SQLite.
func (s *Store) migrate() (int64, error) {
	if err := s.dir.MkdirAll(s.locks(), 0o755); err != nil {
		return 0, err
	}
	turn := flock.New(s.dir.Path(filepath.Join(s.locks(), "schema")))
	if err := turn.Lock(); err != nil {
		return 0, err
	}
	defer turn.Close()
	if version, err := s.version(); err != nil || version >= schemaVersion {
		return version, err
	}
	// The mark goes in before WAL is on, so that it is in the main file, where checkOwner looks.
	if _, err := s.db.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA journal_mode = WAL", applicationID)); err != nil {
		return 0, err
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db, files, goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return schemaVersion, err
}

// locks is the folder of the files that running runs hold.
func (s *Store) locks() string { return s.Path + "-locks" }

// change runs work in one transaction.
func (s *Store) change(work func(*sql.Tx) error) (err error) {
	defer func() { err = explain(s.Path, err) }()
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first fault is the one to tell
		return err
	}
	return tx.Commit()
}
