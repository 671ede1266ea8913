package dashboard

import (
	"net/http"
	"path/filepath"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
)

// named is how a request names a test or a plan.
type named struct {
	FeaturePath string `json:"featurePath"`
	PlanPath    string `json:"planPath"`
}

// finder returns the path of the file that a request names, if that is of its own kind.
type finder func(named) (string, error)

func (s *Server) testFile(n named) (string, error) { return s.project.FindTestFile(n.FeaturePath) }
func (s *Server) planFile(n named) (string, error) { return s.project.FindPlanFile(n.PlanPath) }

func (s *Server) showSource(find finder) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		path, err := find(named{r.FormValue("featurePath"), r.FormValue("planPath")})
		if err != nil {
			return err
		}
		source, err := author.ReadSource(s.options.Run.Dir, path)
		if err != nil {
			return err
		}
		// A client saves by this name, which must lead to no other file.
		name := filepath.ToSlash(path)
		if other, err := find(named{name, name}); err == nil && other != path {
			name = "./" + name
		}
		return send(w, http.StatusOK, object{
			"path": name, "text": source.Text, "version": source.Version, "readOnly": source.ReadOnly,
			"lock": filepath.ToSlash(author.LockOf(s.options.Run.Dir, path)), "plans": s.project.PlansNaming(path),
		})
	}
}

func (s *Server) saveSource(find finder) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var request struct {
			named
			Text, Version string
		}
		if err := receive(w, r, &request); err != nil {
			return err
		}
		path, err := find(request.named)
		if err != nil {
			return err
		}
		version, err := author.SaveSource(s.options.Run.Dir, path, request.Version, request.Text)
		if err != nil {
			return err
		}
		return send(w, http.StatusOK, object{"version": version})
	}
}

func (s *Server) deleteSource(find finder) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var request struct {
			named
			Version string
		}
		if err := receive(w, r, &request); err != nil {
			return err
		}
		path, err := find(request.named)
		if err != nil {
			return err
		}
		plans := s.project.PlansNaming(path)
		deleted, err := author.DeleteSource(s.options.Run.Dir, path, request.Version)
		if err != nil {
			return err
		}
		return send(w, http.StatusOK, object{"deleted": deleted, "plans": plans})
	}
}

func (s *Server) checkSource(find finder) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var request struct {
			named
			Text string
		}
		if err := receive(w, r, &request); err != nil {
			return err
		}
		path, err := find(request.named)
		if err != nil {
			return err
		}
		return s.sendDiagnostics(w, path, request.Text, func(resolved settings.Settings) []author.Diagnostic {
			return author.Diagnose(resolved, path, request.Text)
		})
	}
}

func (s *Server) checkNewTest(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Name, Text string }
	if err := receive(w, r, &request); err != nil {
		return err
	}
	return s.sendDiagnostics(w, "", request.Text, func(resolved settings.Settings) []author.Diagnostic {
		return author.NewTest{Name: request.Name, Text: request.Text}.Diagnose(resolved, s.project.Features)
	})
}

// sendDiagnostics reads the settings anew, so that a step that was just added to rote.yaml is known.
func (s *Server) sendDiagnostics(w http.ResponseWriter, path, text string, diagnose func(settings.Settings) []author.Diagnostic) error {
	all := []author.Diagnostic{}
	if resolved, err := importer.ResolveProject(s.options.Run); err != nil {
		all = append(all, author.Refused(lineup.FaultsOf(err), path, text)...)
	} else {
		all = append(all, diagnose(resolved)...)
	}
	for i, d := range all {
		all[i].Cause, all[i].Remedy = namingControls(d.Cause), namingControls(d.Remedy)
	}
	return send(w, http.StatusOK, object{"diagnostics": all})
}
