package dashboard

import (
	"net/http"

	"github.com/rote-dev/rote/internal/picture"
)

func (s *Server) review() picture.Review {
	return picture.Review{Dir: s.options.Run.Dir, Output: s.project.Output}
}

func (s *Server) acceptPicture(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Picture, After string }
	if err := receive(w, r, &request); err != nil {
		return err
	}
	after, err := s.project.FindArtifact(request.After)
	if err != nil {
		return err
	}
	if err := s.review().Accept(request.Picture, after); err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"standing": picture.Accepted})
}
