package testkit

import (
	"runtime"
	"slices"
)

// Damaged returns a copy of a file with a few bytes changed, removed, repeated or made into an extreme length.
func (r Random) Damaged(file []byte) []byte {
	extremes := []string{"\xff\xff\xff\x7f", "\x7f\xff\xff\xff", "\xff\xff\xff\xff", "\x00\x00\x00\x00", "\x00\x00\x00\x80", "\x00\x00\x00\x10", "99999999"}
	file = slices.Clone(file)
	for range 1 + r.IntN(3) {
		at := r.IntN(len(file))
		end := min(len(file)-1, at+1+r.IntN(16))
		switch r.IntN(8) {
		case 0:
			file = slices.Delete(file, at, end)
		case 1:
			file = slices.Insert(file, at, slices.Clone(file[at:end])...)
		case 2, 3, 4:
			copy(file[at&^3:], extremes[r.IntN(len(extremes))])
		default:
			file[at] = byte(r.IntN(256))
		}
	}
	return file
}

// Allocated returns all the bytes that a job allocates, whether or not it keeps them. No other test may run meanwhile.
func Allocated(job func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
