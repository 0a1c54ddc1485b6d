// Package api is the one entry to Credence's engine, for the page and the
// command line alike. Requests carry everything that they depend on; the engine
// keeps only caches, so a front end may replace it at any time.
//
// A Go program makes an [Engine] with [New] and calls its methods; [Engine.Learn]
// is the place to start. The page sends the same requests as JSON through
// [Engine.Call]. A few of the [Methods] only feed its views and workers, and are
// reached through Call alone.
//
// # Files
//
// Each topic has its types in protocol_TOPIC.go, and its work in TOPIC.go and TOPIC_PART.go.
//
//	data       a table read and prepared under a recipe
//	knowledge  beliefs and tiers: their checks and their files
//	learn      a request turned into a search, and its result into names
//	average    the default learner: chains, trust and verdicts
//	trace      the log of a search, for replay
//	family     a graph drawn by hand, and the counts behind one node's score
//	network    network files, fitted models and samples
//	query      observations, interventions and a node's table
//	predict    one column from the others, and cross-validation
//	lab        experiments and the paper's figures
//	project    the project file
//	examples   the built-in tables
//
// The other files serve them all: engine.go holds the list of methods and the
// caches, protocol.go the common types, settings.go the searches, scores and
// priors by name, names.go the step between names and indices, progress.go the
// reports of a long job, words.go the spelling of numbers, and heap_js.go the
// pace of garbage collection in a browser.
package api
