//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMegabytes is the most memory that a finished process held.
func peakMegabytes(process *os.ProcessState) int64 {
	usage, ok := process.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	if runtime.GOOS == "darwin" { // which counts bytes, where the others count kilobytes
		return usage.Maxrss >> 20
	}
	return usage.Maxrss >> 10
}
