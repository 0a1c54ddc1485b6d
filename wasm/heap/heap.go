// Package heap paces the garbage collector for WebAssembly, in the page and in the benchmarks that stand for it.
package heap

import (
	"math"
	"runtime"
	"runtime/debug"
)

// In WebAssembly the collector shares the one thread, and its code has to be compiled
// too. So a small heap gets this much room between collections, in place of Go's 4 MB.
const headroom = 16 << 20

// backstop bounds the heap of a job that outgrows the slow pace without ever yielding.
const backstop = 512 << 20

// Pace takes over the collector's settings for the rest of the program. Call it once.
func Pace() { paceCollector(struct{}{}) }

// paceCollector runs again at the first yield after each collection.
func paceCollector(struct{}) {
	const usual, leastHeap = 100, 4 << 20 // percent, and the heap at which Go then starts to collect
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	percent, limit := usual, int64(math.MaxInt64)
	if stats.HeapAlloc < headroom {
		percent, limit = int(usual*headroom/max(stats.HeapAlloc, leastHeap)), backstop
	}
	debug.SetGCPercent(percent)
	debug.SetMemoryLimit(limit)
	runtime.AddCleanup(new(*int), paceCollector, struct{}{}) // a pointer, as tiny objects without one are freed in batches
}
