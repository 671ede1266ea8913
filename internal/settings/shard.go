package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const mostShards = 1000

// Shard is the part of the selected scenarios that a run takes. The zero value is all of them.
type Shard struct {
	// Index counts from 1.
	Index, Total int
}

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	total, totalErr := strconv.Atoi(strings.TrimSpace(second))
	switch {
	case indexErr != nil || totalErr != nil || index < 1 || index > total:
		return Shard{}, errors.New("it must be I/N with I from 1 to N, as in 2/4")
	case total > mostShards:
		return Shard{}, fmt.Errorf("there can be %d shards at most", mostShards)
	}
	return Shard{index, total}, nil
}
