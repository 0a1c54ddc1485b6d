package api

import (
	"runtime"
	"runtime/debug"
)

// In WebAssembly the collector shares the one thread, and its code has to be compiled
// too. So a small heap gets this much room between collections, in place of Go's 4 MB.
const headroom = 16 << 20

func init() { paceCollector(struct{}{}) }

// paceCollector runs again after each collection.
func paceCollector(struct{}) {
	const usual, leastHeap = 100, 4 << 20 // percent, and the heap at which Go then starts to collect
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	debug.SetGCPercent(max(usual, int(usual*headroom/max(stats.HeapAlloc, leastHeap))))
	runtime.AddCleanup(new(*int), paceCollector, struct{}{})
}
