package record

import "syscall"

// ownProcessGroup keeps Ctrl-C from ending ffmpeg before the video does.
func ownProcessGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
