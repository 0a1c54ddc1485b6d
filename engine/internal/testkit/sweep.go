package testkit

import "os"

// Sweep chooses what a test runs over: a small sample in make test, and the
// whole where the variable SWEEPS is set, as it is in make bench.
func Sweep[T any](sample, whole T) T {
	if os.Getenv("SWEEPS") != "" {
		return whole
	}
	return sample
}
