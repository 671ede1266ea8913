package launch

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
)

const lockPoll = 50 * time.Millisecond

// install puts the driver in the cache unless it is there.
func (f driverFiles) install(ctx context.Context, opts Options) error {
	if f.installed() {
		return nil
	}
	lock, err := f.lock(ctx)
	if err != nil {
		return setupFailure(ctx, fmt.Errorf("cannot write to the cache: %w", err), cacheRemedy)
	}
	if f.installed() { // by the run that held the lock
		_ = lock.Unlock()
		return nil
	}
	what, remedy := "the Playwright driver "+f.version, mirrorRemedy
	if f.ownNode {
		what, remedy = what+" and Node.js", remedy+"; to do without the Node.js download, "+installNodeRemedy
	}
	opts.announce("Installing " + what + " (first run only)")
	// A download cannot be cancelled, so it keeps the lock until it ends or the process does.
	_, err = await(ctx, func() (struct{}, error) {
		defer func() { _ = lock.Unlock() }()
		return struct{}{}, f.download()
	})
	if err != nil {
		return setupFailure(ctx, fmt.Errorf("cannot install %s: %w", what, err), remedy)
	}
	return nil
}

func (f driverFiles) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(f.cache, 0o750); err != nil {
		return nil, err
	}
	lock := flock.New(f.dir + ".lock")
	_, err := lock.TryLockContext(ctx, lockPoll)
	return lock, err
}

// download fills a folder beside the real one and renames it, so that an install that
// was killed is never taken for a whole one.
func (f driverFiles) download() error {
	partial := f.dir + ".partial"
	for _, leftover := range []string{partial, f.dir} {
		if err := os.RemoveAll(leftover); err != nil {
			return err
		}
	}
	defer func() { _ = os.RemoveAll(partial) }()
	if !f.ownNode {
		if err := useNode(f.node.path); err != nil {
			return err
		}
	}
	library, err := libraryDriver(partial)
	if err != nil {
		return err
	}
	if err := library.DownloadDriver(); err != nil {
		return err
	}
	return os.Rename(partial, f.dir)
}
