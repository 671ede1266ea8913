package record

import (
	"encoding/binary"
	"slices"
	"time"
)

// Frames come only when the page changes, so each needs its own time stamp. Matroska
// (RFC 9559) is the simplest stream that carries one and that every ffmpeg reads.
const (
	idEBML        = "\x1a\x45\xdf\xa3"
	idDocType     = "\x42\x82"
	idSegment     = "\x18\x53\x80\x67"
	idInfo        = "\x15\x49\xa9\x66"
	idTimeScale   = "\x2a\xd7\xb1"
	idTracks      = "\x16\x54\xae\x6b"
	idTrackEntry  = "\xae"
	idTrackNumber = "\xd7"
	idTrackType   = "\x83"
	idFrameLength = "\x23\xe3\x83"
	idCodec       = "\x86"
	idVideo       = "\xe0"
	idPixelWidth  = "\xb0"
	idPixelHeight = "\xba"
	idCluster     = "\x1f\x43\xb6\x75"
	idTimestamp   = "\xe7"
	idSimpleBlock = "\xa3"

	unknownSize = "\xff"
	videoTrack  = 1
	// Track 1, no offset from the cluster's time, a key frame.
	blockHeader = "\x81\x00\x00\x80"
)

func matroskaHeader(width, height int) []byte {
	return slices.Concat(
		element(idEBML, element(idDocType, []byte("matroska"))),
		[]byte(idSegment+unknownSize),
		element(idInfo, number(idTimeScale, int64(time.Millisecond))),
		element(idTracks, element(idTrackEntry,
			number(idTrackNumber, 1),
			number(idTrackType, videoTrack),
			number(idFrameLength, int64(frameGap)),
			element(idCodec, []byte("V_MJPEG")),
			element(idVideo, number(idPixelWidth, int64(width)), number(idPixelHeight, int64(height))),
		)),
	)
}

func matroskaFrame(at time.Duration, jpeg []byte) []byte {
	return element(idCluster, number(idTimestamp, at.Milliseconds()), element(idSimpleBlock, []byte(blockHeader), jpeg))
}

func element(id string, parts ...[]byte) []byte {
	const eightByteSize = 1 << 56
	body := slices.Concat(parts...)
	return append(binary.BigEndian.AppendUint64([]byte(id), eightByteSize|uint64(len(body))), body...)
}

func number(id string, value int64) []byte {
	return element(id, binary.BigEndian.AppendUint64(nil, uint64(value)))
}
