package launch

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// processes are the driver and its children, which supervisor.cjs lists as files in dir.
type processes struct {
	dir   string
	known map[string]*os.Process
}

// adopt takes hold of the listed processes. A handle taken early still means the same
// process after a crash, when its number may have gone to another.
func (p *processes) adopt() {
	if p.known == nil {
		p.known = map[string]*os.Process{}
	}
	entries, _ := os.ReadDir(p.dir) // a driver that ended well has removed dir
	for _, entry := range entries {
		kind, number, _ := strings.Cut(entry.Name(), ".")
		pid, err := strconv.Atoi(number)
		if err != nil || pid <= 1 || (kind != "driver" && kind != "child") || p.known[entry.Name()] != nil {
			continue
		}
		if process, err := os.FindProcess(pid); err == nil {
			p.known[entry.Name()] = process
		}
	}
}

// kill ends those that are still listed.
func (p *processes) kill() {
	p.adopt()
	for name, process := range p.known {
		if isFile(filepath.Join(p.dir, name)) {
			killTree(process)
		}
		_ = process.Release()
	}
}
