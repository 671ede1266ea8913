package run

import (
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/picture"
	"github.com/rote-dev/rote/internal/replay"
)

func (r *Rig) picturesOf(j lineup.Job) replay.Pictures {
	s := &r.lineup.Settings
	pictures := replay.Pictures{LeftOut: r.lineup.Project.LeftOut(), Variables: r.variables, Update: s.UpdatePictures}
	if r.kit.Policy.Frozen {
		pictures.FrozenBy = r.kit.Policy.FrozenBy
	}
	if !j.IsOwn() {
		var keys []string
		for _, scenario := range j.Feature.Locked {
			keys = append(keys, scenario.Key)
		}
		pictures.Album = picture.NewAlbum(s.Dir, j.Feature.Path, j.Key, keys)
	}
	return pictures
}
